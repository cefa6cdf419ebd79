// Loaded with `--import`, prints a program's peak memory in KiB as it ends.
import { readFileSync } from 'node:fs';

// On Linux, maxRSS starts at the size of the parent process, so it may report the benchmark and not the program.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS;

process.on('exit', () => console.log(peak()));

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, succeeds, tell } from './steps.mjs';

const CLI = join(ROOT, 'node_modules/cypress/bin/cypress');

/** Debian's and Ubuntu's packages for Cypress. Newer releases have renamed some, with the suffix t64. */
const PACKAGES = 'xvfb xauth libgtk-3-0 libgbm1 libnotify4 libnss3 libxss1 libasound2 libxtst6'.split(' ');

export function cypress(args) {
  // Drawing the command log takes time, and nobody watches it here.
  const env = { CYPRESS_CRASH_REPORTS: '0', CYPRESS_NO_COMMAND_LOG: '1', ...process.env };
  return succeeds(process.execPath, [CLI, ...args], { env });
}

function outputOf(program, ...args) {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout?.trim() ?? '';
}

const isOnPath = (program) => succeeds('sh', ['-c', `command -v ${program}`], { stdio: 'ignore' });

/** The libraries that `ldd` reports as not found. */
export function missingLibraries(lddOutput) {
  return [...lddOutput.matchAll(/^\s*(\S+) => not found/gm)].map(([, library]) => library);
}

function missingOnLinux() {
  const version = outputOf(process.execPath, CLI, 'version', '--component', 'package');
  const cached = join(outputOf(process.execPath, CLI, 'cache', 'path'), version, 'Cypress', 'Cypress');
  const program = process.env.CYPRESS_RUN_BINARY ?? cached;
  const screen = process.env.DISPLAY || isOnPath('Xvfb') ? [] : ['Xvfb'];
  return [...screen, ...(existsSync(program) ? missingLibraries(outputOf('ldd', program)) : [])];
}

function packageNames() {
  return PACKAGES.map((name) => (outputOf('apt-cache', 'show', `${name}t64`) ? `${name}t64` : name));
}

/** Installs Cypress's program and, as root, the system's libraries for it; or else says what to install. */
export function prepareCypress() {
  // This does nothing where the program is already there.
  if (!cypress(['install'])) {
    fail(
      'Cypress could not be downloaded, so the browser tests did not run. Without internet, fetch its zip file ' +
        'elsewhere, and run `CYPRESS_INSTALL_BINARY=/path/to/cypress.zip npm test`.',
    );
  }
  if (process.platform !== 'linux') return;

  let missing = missingOnLinux();
  if (missing.length > 0 && process.getuid() === 0 && isOnPath('apt-get')) {
    tell(`Installing the system packages that Cypress needs, for ${missing.join(', ')}.`);
    succeeds('apt-get', ['update']);
    succeeds('apt-get', ['install', '--yes', '--no-install-recommends', ...packageNames()], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    missing = missingOnLinux();
  }
  if (missing.length === 0) return;
  fail(
    `The browser tests did not run, because this system lacks ${missing.join(', ')}.\n` +
      `On Debian or Ubuntu: sudo apt-get install ${packageNames().join(' ')}\n` +
      'For other systems, see https://on.cypress.io/required-dependencies',
  );
}

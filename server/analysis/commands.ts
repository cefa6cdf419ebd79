import type { Command } from 'commander';
import { command, repeated, type CommonFlags } from '../cli/command.ts';
import { print, warn } from '../cli/output.ts';
import { withReadFlags } from '../files/read-flags.ts';
import type { FileAnalysisOptions } from './analyze-file.ts';
import { withSettingFlags } from './setting-flags.ts';

export function addAnalyzeCommand(program: Command): void {
  const analyze = command(
    program,
    'analyze <file>',
    'Compute the results of a file of judgments from anywhere',
  );
  withReadFlags(withSettingFlags(analyze))
    .option('--by <field>', 'break the results down by this column; repeatable', repeated)
    .action(async (file: string, flags: CommonFlags & FileAnalysisOptions) => {
      const { analyzeFile, breakdownFields } = await import('./analyze-file.ts');
      const { formatResults } = await import('./format-results.ts');
      const results = await analyzeFile(file, { ...flags, warn });
      print(flags, results, formatResults(results, breakdownFields(flags.by)));
    });
}

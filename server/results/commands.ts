import type { Command } from 'commander';
import { snapshot } from '../../db/sql.ts';
import { command, group, repeated, withStore, type CommonFlags } from '../cli/command.ts';
import { print } from '../cli/output.ts';
import { findStudy } from '../study/studies.ts';

export function addResultsCommand(program: Command): void {
  command(group(program, 'study'), 'results <name>', 'Show what the judgments so far say')
    .option(
      '--by <field>',
      "also break down by this field, such as domain or an item's extra (repeatable)",
      repeated,
    )
    .action(async (name: string, flags: CommonFlags & { by?: string[] }) => {
      const { studyResults } = await import('./results.ts');
      const { formatStudyResults } = await import('./format-study-results.ts');
      const { by = [] } = flags;
      const results = await withStore(flags, (db) =>
        snapshot(db, () => studyResults(db, findStudy(db, name), by)),
      );
      print(flags, results, formatStudyResults(results, by));
    });
}

import { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../db/package-root.ts';
import { addAnalyzeCommand } from '../analysis/commands.ts';
import { addCorpusCommands } from '../corpus/commands.ts';
import { addPlanCommand } from '../plan/commands.ts';

/**
 * Each feature's commands, in the order of the help page. A `commands.ts` declares flags and loads its
 * logic only when a command runs, so that no command pays for another's libraries.
 */
const FEATURES: ((program: Command) => void)[] = [addCorpusCommands, addAnalyzeCommand, addPlanCommand];

export function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
    version: string;
    description: string;
  };
  const program = new Command('blindread')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see how the command is used.')
    .exitOverride();
  for (const addCommands of FEATURES) addCommands(program);
  return program;
}

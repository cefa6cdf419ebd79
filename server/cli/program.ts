import { Command } from 'commander';
import { addUserCommands } from '../accounts/commands.ts';
import { addAnalyzeCommand } from '../analysis/commands.ts';
import { addAnswerCommand } from '../answer/commands.ts';
import { addAuditCommands } from '../audit/commands.ts';
import { addBackupCommands } from '../backup/commands.ts';
import { addCorpusCommands } from '../corpus/commands.ts';
import { addCrowdCommands } from '../crowd/commands.ts';
import { addExclusionCommands } from '../exclusions/commands.ts';
import { addExpertCommands } from '../experts/commands.ts';
import { addRoundCommand } from '../experts/round-command.ts';
import { addExportCommands } from '../export/commands.ts';
import { addGenerateCommand } from '../generate/commands.ts';
import { addJobCommands } from '../jobs/commands.ts';
import { addLogCommand } from '../log/commands.ts';
import { addOfflineCommands } from '../offline/commands.ts';
import { addPlanCommand } from '../plan/commands.ts';
import { addResultsCommand } from '../results/commands.ts';
import { addBatchCommands } from '../review/commands.ts';
import { addScoreCommand } from '../score/commands.ts';
import { addScreenCommand } from '../screen/commands.ts';
import { addServeCommand } from '../serve/commands.ts';
import { addStudyCommands } from '../study/commands.ts';
import { PACKAGE } from '../version.ts';

/**
 * Each feature's commands, in the order of the help page. A `commands.ts` declares flags and loads its
 * logic only when a command runs, so that no command pays for another's libraries.
 */
const FEATURES: ((program: Command) => void)[] = [
  addServeCommand,
  addCorpusCommands,
  addStudyCommands,
  addAuditCommands,
  addExpertCommands,
  addRoundCommand,
  addCrowdCommands,
  addOfflineCommands,
  addResultsCommand,
  addExportCommands,
  addUserCommands,
  addLogCommand,
  addBatchCommands,
  addExclusionCommands,
  addAnalyzeCommand,
  addPlanCommand,
  addGenerateCommand,
  addScreenCommand,
  addAnswerCommand,
  addJobCommands,
  addScoreCommand,
  addBackupCommands,
];

export function createProgram(): Command {
  const program = new Command('blindread')
    .description(PACKAGE.description)
    .version(PACKAGE.version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see how the command is used.')
    .exitOverride();
  for (const addCommands of FEATURES) addCommands(program);
  return program;
}

#!/usr/bin/env node
import { CommanderError } from 'commander';
import { errorCode, UserError } from '../../core/errors.ts';
import { Interrupted } from './interrupt.ts';
import { tell } from './output.ts';
import { createProgram } from './program.ts';

function exitCodeFor(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof UserError) {
    tell(error.message);
    return 2;
  }
  if (error instanceof Interrupted) {
    tell(error.message);
    return 1;
  }
  tell(`blindread failed: ${error instanceof Error ? error.stack : String(error)}`);
  return 1;
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : exitCodeFor(error)));

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { TestContext } from 'vitest';
import { packagePath } from '../db/package-root.ts';

function skipWithout(context: TestContext, what: string) {
  console.warn(`Skipped "${context.task.name}": ${what} is absent.`);
  context.skip(`${what} is absent`);
}

/** A file of the public data kept beside the checkout. Where it is absent the test is skipped, saying so. */
export function sharedFile(context: TestContext, path: string) {
  const file = packagePath('..', 'shared', path);
  if (!existsSync(file)) skipWithout(context, `../shared/${path}`);
  return file;
}

/** Skips the test, saying so, where `program` is not installed. CI installs them all, so there it fails. */
export function requireProgram(context: TestContext, program: string) {
  if (!spawnSync(program, ['-V']).error) return;
  if (process.env.CI) throw new Error(`${program} is not installed.`);
  skipWithout(context, program);
}

import { existsSync } from 'node:fs';
import type { TestContext } from 'vitest';
import { packagePath } from '../db/package-root.ts';

/** A file of the public data kept beside the checkout. Where it is absent the test is skipped, saying so. */
export function sharedFile(context: TestContext, path: string) {
  const file = packagePath('..', 'shared', path);
  if (!existsSync(file)) {
    console.warn(`Skipped "${context.task.name}": ../shared/${path} is absent.`);
    context.skip(`../shared/${path} is absent`);
  }
  return file;
}

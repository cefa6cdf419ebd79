import { expect, it, vi } from 'vitest';
import { workspace } from '../test/workspace.ts';
import { missingLibraries } from './cypress.mjs';
import { fingerprint, unlessDone } from './steps.mjs';

it('builds again when a source changes or a build was cut short, and only then', () => {
  const { folder, write, path } = workspace();
  const work = vi.fn();
  const build = () => unlessDone(path('stamp'), () => fingerprint(folder, ['core', 'absent']), work);

  write('core/a.ts', 'one');
  build();
  write('core/a.ts', 'one');
  write('core/a.test.ts', 'a test');
  build();
  expect(work).toHaveBeenCalledTimes(1);

  write('core/a.ts', 'two');
  work.mockImplementationOnce(() => {
    throw new Error('cut short');
  });
  expect(build).toThrow('cut short');
  write('core/a.ts', 'one');
  build();
  expect(work).toHaveBeenCalledTimes(3);
});

it('names the libraries that a program lacks', () => {
  const output =
    '\tlibc.so.6 => /lib/libc.so.6 (0x7f)\n\tlibnss3.so => not found\n\tlibgbm.so.1 => not found\n';
  expect(missingLibraries(output)).toEqual(['libnss3.so', 'libgbm.so.1']);
});

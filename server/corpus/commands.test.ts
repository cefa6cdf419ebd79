import { existsSync, readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { sharedFile } from '../../test/shared.ts';
import { fromJsonLines, toJsonLines, workspace } from '../../test/workspace.ts';

const PAIRS =
  'Ask,Engineer,Model,domain\nWhy preheat?,Less cracking.,It slows cooling.,energy\nWhy purge?,,,energy\n';
const IMPORT = [
  'corpus',
  'import',
  'pairs.csv',
  '--name',
  'welds',
  '--map',
  'question=Ask',
  '--map',
  'human=Engineer',
  '--map',
  'ai:m1=Model',
];

function withPairs() {
  const space = workspace();
  space.write('pairs.csv', PAIRS);
  return space;
}

it('imports, saying how it read the columns, and exports to standard output or a file', async () => {
  const space = withPairs();
  const { stdout, stderr } = await space.run(...IMPORT, '--json');
  expect(JSON.parse(stdout)).toEqual({ added: 2, duplicates: 0, skipped: 1 });
  expect(stderr).toMatch(/ai:m1 +column "Model"[^]*pairs.csv, line 3: skipped/);

  const exported = (await space.run('corpus', 'export', 'welds')).stdout;
  expect(fromJsonLines(exported)).toMatchObject([
    { origin: 'human' },
    { answer: 'It slows cooling.', generator: 'm1' },
  ]);
  for (const out of [[], ['--out', 'new/items.jsonl']]) {
    expect(readFileSync((await space.json('corpus', 'export', 'welds', ...out)).file, 'utf8')).toBe(exported);
  }
  expect(await space.refusal('corpus', 'export', 'welds', '--out', 'new')).toContain('Cannot write');
});

it('shows the first items of a dry run, and makes not even a data folder', async () => {
  const space = withPairs();
  expect((await space.run(...IMPORT, '--dry-run')).stdout).toMatch(/A: "Less cracking."[^]*adds 2 items/);
  expect(existsSync(space.data)).toBe(false);
});

it('stores none of several files when one is refused', async () => {
  const space = withPairs();
  space.write('cut.csv', `${PAIRS}"Why`);
  expect(await space.refusal(...IMPORT, 'cut.csv')).toContain('cut.csv, line 4');
  expect(await space.refusal(...IMPORT, 'absent.csv')).toContain('absent.csv: there is no such file');
  expect(await space.json('corpus', 'list')).toEqual({ corpora: [] });
});

it('shows a corpus with its notice, and deletes it only while no study uses it', async () => {
  const space = withPairs();
  space.write('pairs.csv', `${PAIRS}Why grind?,,It cleans.,energy\n`);
  await space.json(...IMPORT, '--notice', 'Model-written.');
  await space.json(...IMPORT, '--name', 'spare');
  space.write('design.json', JSON.stringify({ name: 'pilot', corpus: 'welds' }));
  await space.json('study', 'create', 'design.json');

  expect((await space.run('corpus', 'show', 'welds')).stdout).toMatch(
    /1 human and 2 AI[^]*Model-written\.[^]*m1 +2 +0 +2[^]*energy +3 +1 +2/,
  );
  expect(await space.refusal('corpus', 'delete', 'welds')).toContain('the study "pilot" uses it');
  await space.json('corpus', 'delete', 'spare');
  expect((await space.json('corpus', 'list')).corpora).toMatchObject([{ name: 'welds', items: 3 }]);
});

it.each(['SIGINT', 'SIGKILL'] as const)(
  'shows nothing of an import ended by %s, and starts afresh',
  async (signal) => {
    const space = workspace();
    const db = space.store();
    const stored = () => db.prepare('SELECT count(*) FROM stored_items').pluck().get();
    const rows = Array.from({ length: 100_000 }, (_, index) => ({
      question: 'Why?',
      answer: `${index}`,
      origin: 'ai',
    }));
    space.write('large.jsonl', toJsonLines(rows));
    space.write('small.jsonl', toJsonLines(rows.slice(0, 10)));

    const { child, ended } = space.start('corpus', 'import', 'large.jsonl', '--name', 'c');
    await vi.waitUntil(stored, { interval: 5, timeout: 60_000 });
    child.kill(signal);
    const { stderr } = await ended;
    if (signal === 'SIGINT')
      expect([stderr, stored()]).toEqual([expect.stringContaining('Nothing was imported'), 0]);
    expect(await space.json('corpus', 'list')).toEqual({ corpora: [] });
    expect(await space.json('corpus', 'import', 'small.jsonl', '--name', 'c')).toMatchObject({
      added: 10,
      duplicates: 0,
    });
    expect(stored()).toBe(10);
  },
);

it.for([
  ['gsm8k.jsonl', ['human=ground_truth', 'ai:gpt3-175b=175b_verification.solution'], 2 * 1319],
  ['truthfulqa.csv', ['human=Best Answer', 'ai:chatgpt=chatgpt_answer', 'domain=Category'], 2 * 817],
] as const)('imports the public %s', async ([name, map, added], context) => {
  const flags = map.flatMap((entry) => ['--map', entry]);
  const file = sharedFile(context, `data/corpora/${name}`);
  expect(await workspace().json('corpus', 'import', file, '--name', 'c', ...flags)).toEqual({
    added,
    duplicates: 0,
    skipped: 0,
  });
});

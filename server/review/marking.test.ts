import { describe, expect, it } from 'vitest';
import { signedIn } from '../../test/account.ts';
import { drawnBatch, loggedActs } from '../../test/review.ts';
import { runningStudy, someItems } from '../../test/study.ts';
import { sampleRows } from '../study/sample.ts';

describe('drawing a batch', () => {
  it('gives the same items for the same seed, from every stratum, and none that is excluded', async () => {
    const site = await runningStudy();
    const coordinator = signedIn(site, 'coordinator');
    const idsOf = async (request: object) =>
      (await drawnBatch(site.db, request).markAll(coordinator)).map(({ revealed }) => revealed.id);

    const ids = await idsOf({});
    expect(await idsOf({})).toEqual(ids);
    expect(await idsOf({ seed: 2 })).not.toEqual(ids);
    expect((await coordinator.get('/batches/1')).findings.strata).toMatchObject(
      ['AI · automotive', 'AI · energy', 'Human · automotive', 'Human · energy'].map((label) => ({
        label,
        items: 20,
        checked: 2,
      })),
    );
    await coordinator.succeed('POST', '/corpora/items/exclusions', { item: ids[0], reason: 'Wrong' });
    const rest = await idsOf({ size: 500 });
    expect(new Set(rest).size).toBe(79);
    expect(rest).not.toContain(ids[0]);
  });

  it("takes both answers of a study's pairs, and no practice item", async () => {
    const site = await runningStudy({ mode: 'pair', items: 10, deckSize: 5, practice: 2 });
    const items = await drawnBatch(site.db, { study: 'pilot', size: 100 }).markAll(
      signedIn(site, 'reviewer'),
    );
    const pairs = [...sampleRows(site.db, site.study().id)].filter(({ role }) => role === 'sample');
    expect(items.map(({ revealed }) => revealed.id).sort()).toEqual(
      pairs.flatMap((row) => [row.item, row.humanItem]).sort(),
    );
  });

  it('suggests a size, refuses one below the strata, and deletes only what has no mark', async () => {
    const site = await runningStudy({}, someItems(500));
    const reviewer = signedIn(site, 'reviewer');
    const request = { corpus: 'items', tolerance: 0.1 };
    const plan = await reviewer.succeed('POST', '/batches/plan', request);
    expect(plan).toEqual({ items: 1000, strata: 4, suggestedSize: 72, size: 72, flawsAllowed: 2 });
    expect((await reviewer.request('POST', '/batches', { ...request, size: 3 })).text).toMatch(
      /4 strata.*at least 4/,
    );
    expect((await reviewer.request('POST', '/batches', { ...request, study: 'pilot' })).status).toBe(400);
    expect(await reviewer.succeed('POST', '/batches', request)).toMatchObject({ id: 1, size: 72, next: 1 });

    await reviewer.succeed('DELETE', '/batches/1');
    const batch = drawnBatch(site.db);
    await batch.mark(reviewer, 1);
    expect((await reviewer.request('DELETE', batch.path)).status).toBe(409);
    expect((await reviewer.get('/batches?study=pilot')).batches).toMatchObject([{ id: 2 }]);
  });
});

describe('marking', () => {
  it("sends the same bytes whatever the labels and others' marks are, until the reviewer's own is in", async () => {
    const site = await runningStudy();
    const [first, second] = [signedIn(site, 'reviewer'), signedIn(site, 'reviewer')];
    const batch = drawnBatch(site.db);
    await batch.markAll(first);
    const paths = [
      '',
      '/flawed',
      '/export',
      '/export?format=csv',
      ...batch.positions.map((each) => `/items/${each}`),
    ]
      .map((path) => batch.path + path)
      .concat(
        '/batches',
        ...['spotchecks', 'batches'].map((table) => `/studies/pilot/export?format=csv&table=${table}`),
      );
    const received = () => Promise.all(paths.map(async (path) => (await second.request('GET', path)).text));

    const before = await received();
    await batch.markAll(first, batch.positions, 'A note');
    site.db
      .exec(`UPDATE stored_items SET origin = iif(origin = 'ai', 'human', 'ai'), generator = 'other', domain = 'other',
                  difficulty = 'hard', public_id = 'x' || id, extra = '{"a":1}'`);
    expect(await received()).toEqual(before);

    expect((await batch.mark(second, 3)).body).toMatchObject({
      mine: { finding: 'sound' },
      revealed: {
        generator: 'other',
        extra: { a: 1 },
        others: [{ reviewer: first.name, flaws: ['wrong'], note: 'A note' }],
      },
    });
    expect((await second.get(`${batch.path}/flawed`)).items).toMatchObject([{ position: 3 }]);
  });

  it('takes "mislabelled" only after the reveal, counts other changes, and stores a retry once', async () => {
    const site = await runningStudy();
    const reviewer = signedIn(site, 'reviewer');
    const { mark } = drawnBatch(site.db);
    expect((await mark(reviewer, 1, ['mislabelled'])).status).toBe(400);
    expect((await mark(reviewer, 9)).status).toBe(404);
    await mark(reviewer, 1, [], 'Private words');
    await mark(reviewer, 1, [], 'Private words');
    const mine = async (flaws: string[]) => (await mark(reviewer, 1, flaws)).body.mine;
    expect(await mine(['mislabelled'])).toMatchObject({
      finding: 'flawed',
      firstFinding: 'sound',
      changed: false,
    });
    expect(await mine(['unclear', 'wrong', 'wrong'])).toMatchObject({
      flaws: ['wrong', 'unclear'],
      changed: true,
    });
    expect(loggedActs(site.db).filter(({ action }) => action === 'batch.mark')).toMatchObject(
      Array(3).fill({ actor: reviewer.actor, details: '{"batch":1,"position":1}' }),
    );
  });

  it('shares the work out, and shows the findings only to those who can no longer mark blind', async () => {
    const site = await runningStudy();
    const [first, second] = [signedIn(site, 'reviewer'), signedIn(site, 'reviewer')];
    const { path, mark } = drawnBatch(site.db);
    for (const position of [1, 2, 3, 4]) await mark(first, position);
    expect(await second.get(path)).toMatchObject({ next: 5, findings: null });
    expect((await second.request('POST', `${path}/reveal`)).status).toBe(409);
    for (const position of [4, 5, 6, 7, 8]) await mark(second, position, ['wrong']);

    expect(await second.get(path)).toMatchObject({ next: 1, findings: null });
    expect(await second.succeed('POST', `${path}/reveal`)).toMatchObject({
      next: null,
      findings: { flawed: 4.5, outcome: 'fail', disputedItems: 1, agreement: { sharedItems: 1 } },
    });
    expect((await mark(second, 1)).status).toBe(409);
    expect((await first.get(path)).findings).toBeNull();
  });
});

import { expect, it } from 'vitest';
import { OpenLinkChange } from '../../core/crowd/open-link.ts';
import { visitorAt } from '../../test/crowd.ts';
import { rightChoiceFor, wrongChoiceFor } from '../../test/expert.ts';
import { runningStudy } from '../../test/study.ts';
import { closeStudy } from '../study/lifecycle.ts';
import { setOpenLink } from './open-link.ts';
import { payList } from './pay-list.ts';

const DONE_URL = 'https://platform.example/complete?cc=DONE';

async function crowdStudy(settings: object = {}, design: object = {}) {
  const running = await runningStudy(design);
  const change = (keys: object) =>
    setOpenLink(running.db, 'test', 'pilot', OpenLinkChange.parse(keys), running.url);
  const codes = { doneCode: DONE_URL, declinedCode: 'NO', withdrawnCode: 'LEFT', turnedAwayCode: 'FULL' };
  const { link } = change({ idParameter: 'PROLIFIC_PID', ...codes, ...settings });
  return { ...running, ...visitorAt(link!), change, pay: () => payList(running.db, running.study()) };
}

it('gives the completion code only once everything is saved, and shows no code before', async () => {
  const { join, request, change, pay } = await crowdStudy();
  const entrance = await request('GET');
  expect([entrance.body.state, pay()]).toEqual(['open', []]);
  const expert = await join('p1');
  const deck = await expert.start();
  await expert.judge(deck.slice(1));
  expect(JSON.stringify([entrance, await expert.status()])).not.toMatch(/DONE|LEFT|FULL/);
  await expert.judge(deck.slice(0, 1));
  change({ doneCode: 'LATER' });
  expect((await expert.status()).code).toEqual({ text: 'DONE', url: DONE_URL });
  await expert.succeed('POST', '/withdraw', { erase: true });
  expect(pay()).toMatchObject([
    { crowdId: 'p1', state: 'withdrawn', asksErasure: true, code: 'DONE', standing: 'approve' },
  ]);
});

it('admits up to the cap, even in one instant, and frees the places of those who leave', async () => {
  const { join, change, request } = await crowdStudy({ cap: 2 });
  const experts = await Promise.all(['a', 'b', 'c'].map((id) => join(id)));
  const states = await Promise.all(experts.map((expert) => expert.succeed('POST', '/consent')));
  expect(states.map(({ state, code }) => `${state} ${code?.text}`).sort()).toEqual([
    'judging undefined',
    'judging undefined',
    'turned_away FULL',
  ]);
  expect((await request('GET')).body.state).toBe('full');

  const [leaver, stayer] = experts.filter((_, index) => states[index].state === 'judging');
  const [trial] = await leaver!.trials();
  expect(await leaver!.succeed('POST', '/withdraw')).toMatchObject({
    state: 'withdrawn',
    code: { text: 'LEFT' },
  });
  expect((await leaver!.save(trial!, { revision: 1, choice: 'ai' })).body.error.code).toBe('withdrawn');
  expect(await (await join('d')).succeed('POST', '/decline')).toMatchObject({
    state: 'declined',
    code: { text: 'NO' },
  });
  expect(await (await join('e')).start()).toHaveLength(10);
  expect((await (await join('f')).status()).state).toBe('turned_away');

  change({ cap: 9 });
  expect(await (await join('f')).succeed('POST', '/consent')).toMatchObject({ state: 'judging', code: null });
  change({ admitting: false });
  expect((await (await join('g')).status()).state).toBe('turned_away');
  await stayer!.judge(await stayer!.trials());
  expect((await stayer!.status()).state).toBe('done');
});

it('gives the code of being turned away to someone who declined, and then finds the study full', async () => {
  const { join, change } = await crowdStudy();
  const expert = await join('p1');
  await expert.succeed('POST', '/decline');
  change({ admitting: false });
  expect(await expert.succeed('POST', '/consent')).toMatchObject({
    state: 'turned_away',
    code: { text: 'FULL' },
  });
});

it('gives a participant one deck, and nothing to someone who only knows their id', async () => {
  const { join, request, pay } = await crowdStudy();
  const squatter = await join('p1', 'a stranger came first');
  const expert = await join('p1');
  await expert.judge((await expert.start()).slice(0, 3));
  expect(await (await join('p1')).trials()).toEqual(await expert.trials());
  await expect(join('p1', 'a stranger came later')).rejects.toThrow(/409 already_joined/);
  expect((await squatter.request('GET', '/trials')).status).toBe(401);
  for (const participant of [undefined, '{{%PROLIFIC_PID%}}', 'long enough']) {
    expect((await request('POST', { participant, secret: 'long enough' })).status).toBe(400);
  }
  expect(pay()).toHaveLength(1);
});

it('knows a returning browser where the link asks for no id, and ends an old link on renewal', async () => {
  const { join, change, request } = await crowdStudy({ idParameter: null });
  const ids = [];
  for (const secret of ['one browser', 'one browser', 'another browser'])
    ids.push((await join(undefined, secret)).id);
  expect([ids[0] === ids[1], ids[0] === ids[2]]).toEqual([true, false]);
  expect(change({ renew: true }).link).toContain('#join=');
  expect((await request('GET')).status).toBe(401);
});

it('refuses a code that could run in the page', () => {
  expect(OpenLinkChange.safeParse({ doneCode: 'javascript:alert(1)' }).success).toBe(false);
});

it.each([true, false])('records consent, and debriefs only after closing (debrief: %s)', async (debrief) => {
  const { join, db, pay } = await crowdStudy({}, { debrief, attentionChecks: 1 });
  const expert = await join('p1');
  const real = (await expert.start()).filter(({ question }) => question.startsWith('Question'));
  await expert.judge(real, (trial, index) => ({
    choice: index < 3 ? rightChoiceFor(trial) : wrongChoiceFor(trial),
  }));
  expect(pay()).toMatchObject([{ consentVersion: 1, consentedAt: expect.any(String) }]);
  expect((await expert.request('GET', '/debrief')).status).toBe(409);
  closeStudy(db, 'test', 'pilot');
  expect((await expert.request('GET', '/debrief')).body).toEqual(
    debrief ? { judged: 10, right: 3 } : { error: expect.anything() },
  );
});

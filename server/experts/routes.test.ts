import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { signedIn } from '../../test/account.ts';
import { expertAt } from '../../test/expert.ts';
import { runningStudy } from '../../test/study.ts';
import { readInvitees } from './read-invitees.ts';

const PANEL = '/studies/pilot/experts';
const PEOPLE = [
  { name: '第一位专家', contact: 'one@example.org' },
  { name: 'Expert Two', contact: 'two@example.org' },
];

describe('the panel over the API', () => {
  it('shows names and contacts to a coordinator, and nowhere to a reviewer', async () => {
    const site = await runningStudy();
    const [coordinator, reviewer] = [signedIn(site, 'coordinator'), signedIn(site, 'reviewer')];
    const { experts } = await coordinator.succeed('POST', PANEL, { invitees: PEOPLE });
    const expert = expertAt(experts[0]);
    await expert.judge(await expert.start());

    expect((await coordinator.get(PANEL)).experts).toMatchObject([
      { ...PEOPLE[0], state: 'done' },
      PEOPLE[1],
    ]);
    for (const path of ['', '/experts', '/results', '/results/items', '/export?format=csv&table=experts']) {
      const { status, text } = await reviewer.request('GET', `/studies/pilot${path}`);
      expect(status).toBe(200);
      expect(text).not.toMatch(/example\.org|专家|Expert Two/);
    }
  });

  it('revokes one link or all, and a further link lets the expert back in', async () => {
    const { succeed, request } = signedIn(await runningStudy(), 'coordinator');
    expect((await request('POST', PANEL, { count: 1, invitees: PEOPLE })).status).toBe(400);
    const [first] = (await succeed('POST', PANEL, { count: 1 })).experts;
    const links = `${PANEL}/${first.id}/links`;
    const second = await succeed('POST', links);
    const statuses = (...each: (typeof first)[]) =>
      Promise.all(each.map(async (invitation) => (await expertAt(invitation).request('GET', '')).status));

    await succeed('DELETE', `${links}?link=1`);
    expect(await statuses(first, second)).toEqual([401, 200]);
    await succeed('DELETE', links);
    expect(await statuses(first, second, await succeed('POST', links))).toEqual([401, 401, 200]);
  });
});

describe('a file of names', () => {
  it('invites the same people in every usual form', async () => {
    const { write, json, refusal } = await runningStudy();
    const rows = [['姓名', 'E-mail'], ...PEOPLE.map(({ name, contact }) => [name, contact])];
    const csv = rows.map((row) => row.join(',')).join('\r\n');
    const files = [
      write('list.txt', PEOPLE.map(({ name, contact }) => `${name} <${contact}>`).join('; ')),
      write('list.csv', `\uFEFF${csv}`),
      write('utf16.txt', iconv.encode(csv.replaceAll(',', '\t'), 'utf-16')),
      write('list.json', JSON.stringify(PEOPLE)),
      write('list.xlsx', await writeXlsxFile(rows).toBuffer()),
      write('bare.xlsx', await writeXlsxFile(rows.slice(1)).toBuffer()),
    ];
    for (const file of files) expect(await readInvitees(file, {}), file).toEqual(PEOPLE);

    expect((await json('study', 'invite', 'pilot', '--names', 'list.csv')).experts).toMatchObject(PEOPLE);
    expect(await refusal('study', 'invite', 'pilot', '--names', write('empty.csv', 'name\n'))).toMatch(
      /names nobody/,
    );
    expect(await refusal('study', 'invite', 'pilot')).toMatch(/--count K or --names FILE/);
  });
});

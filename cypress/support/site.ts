// Each test starts with an empty folder, and fills it through the built command, as a coordinator would.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each command prints JSON of its own shape
type Json = any;

/** Runs a command that must succeed, and yields its JSON. */
export const blindread = (...args: string[]) => cy.task<Json>('blindread', args);

/** Starts the server, on the port that it had before if it was stopped. Yields what it prints. */
export const serve = (...flags: string[]) => cy.task<Json>('serve', flags);

/** Kills the server, as a crash would. */
export const stopServer = () => cy.task('stop');

/** Writes a file beside the data folder, where commands find it by name. Yields its path. */
export const writeFile = (name: string, text: string) => cy.task<string>('write', { name, text });

export const readFile = (name: string) => cy.task<string>('read', name);

export const STUDY = 'trial-run';

/** A human and an AI item for each of `count` questions, told apart by their text. */
export function sampleItems(count: number, answer = (label: string) => `This is ${label}.`) {
  return Array.from({ length: count }, (_, index) => index + 1).flatMap((number) =>
    ['human', 'ai'].map((origin) => ({
      question: `What is step ${number}?`,
      answer: answer(`text ${number}${origin === 'ai' ? 'x' : 'y'}`),
      origin,
    })),
  );
}

/** Imports `items`, opens a study of them, and serves it. */
export function serveStudy(design: object, items: object[] = sampleItems(30)) {
  writeFile('items.json', JSON.stringify(items));
  writeFile('design.json', JSON.stringify({ name: STUDY, corpus: 'items', seed: 1, ...design }));
  blindread('corpus', 'import', 'items.json', '--name', 'items');
  blindread('study', 'create', 'design.json');
  blindread('study', 'open', STUDY);
  serve();
}

/** Serves a study, and yields the link of its one expert. */
export function openStudy(...study: Parameters<typeof serveStudy>) {
  serveStudy(...study);
  return blindread('study', 'invite', STUDY, '--count', '1').then(({ experts }) => experts[0].link as string);
}

/** Yields the rows of an export, by default the judgments. */
export function exportedRows(...flags: string[]) {
  blindread('study', 'export', STUDY, '--format', 'jsonl', '--out', 'rows.jsonl', ...flags);
  return readFile('rows.jsonl').then((text) =>
    cy.wrap<Json[]>(
      text
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    ),
  );
}

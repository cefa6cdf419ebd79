import { exportedRows, openStudy } from './site.ts';

export const LABELS = { human: 'Written by a person', ai: 'Written by AI' };
export type Origin = keyof typeof LABELS;

export const button = (text: string) => cy.contains('button', text);
export const expectHeading = (text: string) => cy.get('h1').should('contain.text', text);
export const expectSaved = () => cy.get('nav [role=status]').should('have.text', 'Saved');

/** Opens a study, consents, and yields the link on the first trial. */
export function startJudging(...study: Parameters<typeof openStudy>) {
  return openStudy(...study).then((link) => {
    cy.visit(link);
    button('I agree').click();
    expectHeading('Trial 1 of');
    return cy.wrap(link);
  });
}

/** Judges the trial on screen and the ones after it. */
export function judge(...choices: Origin[]) {
  for (const choice of choices) {
    button(LABELS[choice]).click();
    cy.get('nav .next').click();
  }
}

/** Spares a test the seconds until the page would try again by itself. */
export const comeOnline = () => cy.window().then((window) => void window.dispatchEvent(new Event('online')));

/** From here on no save reaches the server: each gets `reply`, or else none. Calling the result ends that. */
export function holdSaves(reply?: { statusCode: number; body: object }) {
  let isHeld = true;
  cy.intercept('PUT', '**/judgment', (request) => {
    if (!isHeld) request.continue();
    else if (reply) request.reply(reply);
    else request.destroy();
  });
  return () => {
    cy.then(() => void (isHeld = false));
    comeOnline();
  };
}

/** Closes the page, as far as the page can tell. */
export function closeTab() {
  cy.intercept('/elsewhere', { headers: { 'content-type': 'text/html' }, body: '<p>Elsewhere</p>' });
  cy.location('origin').then((origin) => cy.visit(`${origin}/elsewhere`));
}

export function judgedRows() {
  return exportedRows().then((rows) => cy.wrap(rows.sort((a, b) => a.position - b.position)));
}

export function expectChoices(...choices: Origin[]) {
  judgedRows().then((rows) => expect(rows.map(({ choice }) => choice)).to.deep.equal(choices));
}

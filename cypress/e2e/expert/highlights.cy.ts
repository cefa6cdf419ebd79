import { button, expectSaved, judgedRows, LABELS, startJudging } from '../../support/expert.ts';
import { drag } from '../../support/input.ts';
import { sampleItems } from '../../support/site.ts';

const word = (text: string) => `.marker [data-start]:contains(${text})`;

it('highlights by mouse, touch and keyboard, in code points, after an emoji and in Arabic', () => {
  const items = sampleItems(
    4,
    (label) => `مرحبا بالعالم الجميل\n👩‍🔧 checks every single bolt twice in ${label}`,
  );
  startJudging({ deckSize: 2, highlights: true }, items);

  // A drag takes whole words.
  drag(word('checks'), word('every'));

  // A long press leaves a selection, which a button turns into a highlight.
  cy.get(word('twice')).then(([element]) =>
    element!.ownerDocument.getSelection()!.selectAllChildren(element!),
  );
  button('Highlight selection').realTouch();

  // A tap highlights a word, and joins it to its neighbours.
  cy.get(word('👩‍🔧')).realTouch();
  cy.get('.passages').should('contain', '👩‍🔧 checks every');
  cy.get(word('text')).realTouch();
  cy.get('.passages li').should('have.length', 3);
  cy.get('[aria-label="Remove the highlight “text”"]').click();

  // In right-to-left text the left arrow moves forward.
  cy.get('select').focus();
  cy.realPress('Tab');
  cy.realPress('ArrowLeft');
  cy.realPress(['Shift', 'ArrowLeft']);

  cy.reload();
  button(LABELS.ai).click();
  expectSaved();
  judgedRows().then(([row]) => {
    expect(row.highlights).to.deep.equal([
      { origin: row.origin, start: 6, end: 20, text: 'بالعالم الجميل' },
      { origin: row.origin, start: 21, end: 37, text: '👩‍🔧 checks every' },
      { origin: row.origin, start: 50, end: 55, text: 'twice' },
    ]);
  });
});

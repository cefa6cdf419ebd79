import { expectAccessible } from '../../support/accessibility.ts';
import { expectHeading, judgedRows } from '../../support/expert.ts';
import { tabTo } from '../../support/input.ts';
import { exportedRows, openStudy, sampleItems } from '../../support/site.ts';

const EVERY_OPTION = {
  items: 2,
  deckSize: 2,
  display: 'markdown',
  math: true,
  instructions: { en: '## Read **closely**\n\n- [Our page](https://example.org)', zh: '## 请**仔细**阅读' },
  survey: [
    {
      id: 'field',
      prompt: { en: 'Your field', zh: '您的领域' },
      choices: ['Cars', { en: 'Energy', zh: '能源' }],
      required: true,
    },
    { id: 'years', prompt: 'Years in it' },
  ],
  practice: 1,
  attentionChecks: 1,
  skip: true,
  confidence: 'required',
  reason: 'required',
  reasonOptions: ['Wrong', { en: 'Too tidy', zh: '太工整' }],
  highlights: true,
  ratings: [
    {
      id: 'clarity',
      prompt: { en: 'How clear?', zh: '清楚吗？' },
      points: 7,
      low: 'Murky',
      high: 'Clear',
      required: true,
    },
  ],
};

const ITEMS = sampleItems(
  6,
  (label) =>
    `👩‍🔧 **电池** ${label}, $x^2$\n\n| A | B |\n|---|---|\n| 1 | 2 |\n\n\`\`\`\ncode\n\`\`\`\n\n![plot](http://elsewhere.example/a.png)`,
);

/** One way of working the page. Each step is named by what it does, and finds its control by a selector. */
interface Way {
  language: 'en' | 'zh';
  size: [number, number];
  press: (selector: string) => void;
  pick: (group: string, position: number) => void;
  type: (selector: string, text: string) => void;
  /** Highlights the second word of the first answer. */
  highlight: () => void;
}

const BY_TOUCH: Way = {
  language: 'zh',
  size: [360, 640],
  press: (selector) => cy.get(selector).realTouch(),
  pick: (group, position) => BY_TOUCH.press(`${group} label:nth-child(${position})`),
  type: (selector, text) => cy.get(selector).type(text),
  highlight: () => BY_TOUCH.press('.marker:first strong [data-start]'),
};

const BY_KEYBOARD: Way = {
  language: 'en',
  size: [1280, 720],
  press(selector) {
    tabTo(selector);
    cy.realPress('Space');
  },
  pick(group, position) {
    tabTo(`${group} input`);
    for (let step = 1; step < position; step++) cy.realPress('ArrowRight');
  },
  type(selector, text) {
    tabTo(selector);
    cy.realType(text);
  },
  highlight() {
    tabTo('.marker:first');
    cy.realPress('ArrowRight');
    cy.realPress('Space');
  },
};

const TEXTS = {
  en: {
    survey: 'about you',
    practice: 'Practice 1',
    trial: (number: number) => `Trial ${number} of`,
    thanks: 'Thank you',
  },
  zh: { survey: '关于您', practice: '练习 1', trial: (number: number) => `第 ${number} /`, thanks: '谢谢您' },
};

function beforeTheTrials({ language, press, pick, type }: Way) {
  cy.get('main h2 strong').should('have.text', language === 'zh' ? '仔细' : 'closely');
  expectAccessible();
  press('.consent .primary');

  expectHeading(TEXTS[language].survey);
  press('form button');
  cy.get('[data-missing]').should('have.length', 1);
  expectAccessible();
  pick('.options', 2);
  type('textarea', '12');
  press('form button');

  expectHeading(TEXTS[language].practice);
  press('.choices button:last');
  cy.get('.feedback').should('be.visible');
  cy.get('.answer').should('have.descendants', '.katex, table, pre').and('not.have.descendants', 'img');
  expectAccessible();
  press('.next');
}

function judgeFully({ press, pick, type, highlight }: Way, answers: number) {
  highlight();
  press('.choices button:last');
  press('.next');
  cy.get('[data-missing]').should('have.length', 2 + answers);
  expectAccessible();
  pick('.details > fieldset .points', 3);
  press('.options input:last');
  type('textarea', 'a b 5');
  for (let answer = 1; answer <= answers; answer++)
    pick(`.ratings fieldset:nth-child(${answer})`, 1 + answer);
}

function skip({ press, type }: Way) {
  press('.skip');
  type('textarea', 'Not my field');
}

for (const mode of ['single', 'pair'] as const) {
  describe(`a study in ${mode} mode with every option on`, () => {
    for (const [name, way] of [
      ['at phone size in Chinese', BY_TOUCH],
      ['by keyboard alone', BY_KEYBOARD],
    ] as const) {
      it(`can be done ${name}, and its exports hold what was entered`, () => {
        cy.viewport(...way.size);
        openStudy({ ...EVERY_OPTION, mode, judged: mode === 'single' ? 'both' : 'answer' }, ITEMS).then(
          (link) => cy.visit(link),
        );
        if (way.language === 'zh') cy.get('select').select('中文');
        beforeTheTrials(way);

        // The first real trial is judged and the second is skipped, wherever the attention check falls.
        let hasJudged = false;
        for (const number of [1, 2, 3]) {
          expectHeading(TEXTS[way.language].trial(number));
          cy.get('.question').then(([question]) => {
            const isCheck = !question!.textContent.includes('What is step');
            if (hasJudged || isCheck) skip(way);
            else judgeFully(way, mode === 'pair' ? 2 : 1);
            hasJudged ||= !isCheck;
          });
          way.press('.next');
        }
        expectHeading(TEXTS[way.language].thanks);
        expectAccessible();

        judgedRows().then(([row, ...others]) => {
          expect(others).to.deep.equal([]);
          expect(row).to.deep.include({ confidence: 3, reason: 'a b 5', reasons: ['Too tidy'] });
          const [first, second] = row.aiSide === 'first' ? ['ai', 'human'] : ['human', 'ai'];
          expect(row.highlights).to.deep.equal([
            { origin: row.origin ?? first, start: 6, end: 8, text: '电池' },
          ]);
          expect(row).to.include(
            mode === 'pair'
              ? { picked: second, [`rating_clarity_${first}`]: 2, [`rating_clarity_${second}`]: 3 }
              : { choice: 'ai', rating_clarity: 2 },
          );
        });
        exportedRows('--table', 'skips').its('0.reason').should('equal', 'Not my field');
        exportedRows('--table', 'experts')
          .its('0')
          .should('include', { survey_field: 'Energy', survey_years: '12' });
      });
    }
  });
}

import 'cypress-axe';
import 'cypress-real-events';

/** What a page tried to load or run against its content security policy: another host, or inline code. */
let violations: string[] = [];

Cypress.on('window:before:load', (window) => {
  window.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) => {
    // Cypress's own runner puts styles into the page.
    if (!sourceFile.includes('/__cypress/'))
      violations.push(`${violatedDirective}: ${blockedURI} in ${sourceFile}`);
  });
});

beforeEach(() => {
  violations = [];
  cy.task('reset');
});

afterEach(() => expect(violations, 'violations of the content security policy').to.deep.equal([]));

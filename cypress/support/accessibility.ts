const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Fails if the page breaks a rule that axe checks, or must be scrolled sideways. */
export function expectAccessible() {
  cy.window().then((window) => {
    if (window.axe) return;
    const script = Object.assign(window.document.createElement('script'), { src: '/axe.js' });
    return new Promise((resolve) =>
      window.document.head.appendChild(script).addEventListener('load', resolve),
    );
  });
  // The only frame is the preview of the expert's pages, which have tests of their own.
  cy.checkA11y(undefined, { runOnly: RULES, iframes: false }, (violations) => {
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
    throw new Error(found.join('\n'));
  });
  cy.document().then(({ documentElement: page }) =>
    expect(page.scrollWidth, 'page width').to.be.at.most(page.clientWidth),
  );
}

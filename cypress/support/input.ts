// Input as the browser itself makes it, where Cypress's simulated events would prove too little.

import { getCypressElementCoordinates } from 'cypress-real-events/getCypressElementCoordinates.js';

function devTools(command: string, params: object) {
  return cy.then(() => Cypress.automation('remote:debugger:protocol', { command, params }));
}

/** Sets the device's light or dark setting, until it is set again. An empty one is the browser's own. */
export function preferScheme(value: 'dark' | '') {
  devTools('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value }] });
}

/** Presses Tab until the focus is on an element that matches `selector`. */
export function tabTo(selector: string, pressesLeft = 40) {
  cy.document({ log: false }).then(({ activeElement }) => {
    if (Cypress.$(selector).is(activeElement!)) return;
    if (pressesLeft === 0) throw new Error(`The keyboard does not reach ${selector}.`);
    cy.realPress('Tab', { log: false });
    tabTo(selector, pressesLeft - 1);
  });
}

/** Types `spelling` into an input method, which then puts `text` in its place. */
export function compose(spelling: string, text: string) {
  for (let end = 1; end <= spelling.length; end++) {
    const key = spelling[end - 1];
    devTools('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
    devTools('Input.imeSetComposition', {
      text: spelling.slice(0, end),
      selectionStart: end,
      selectionEnd: end,
    });
  }
  devTools('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  devTools('Input.insertText', { text });
}

/** Drags the mouse from the middle of one element to the middle of another. */
export function drag(from: string, to: string) {
  for (const [type, selector] of [
    ['mousePressed', from],
    ['mouseMoved', to],
    ['mouseReleased', to],
  ]) {
    cy.get(selector!).then((element) => {
      const { x, y } = getCypressElementCoordinates(element, 'center', false);
      devTools('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
    });
  }
}

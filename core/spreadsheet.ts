/** What a spreadsheet may run as a formula, or what looks like such a text already guarded. */
const FORMULA = /^'*[=+\-@＝＋－＠\t\r\n]/;

/** Text for a CSV cell: an apostrophe in front keeps a spreadsheet from running it. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** The text that `guardFormula` was given. */
export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

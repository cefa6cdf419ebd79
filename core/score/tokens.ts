const SYLLABLE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
const TOKEN = new RegExp(String.raw`[${SYLLABLE}]|[[\p{L}\p{M}\p{Nd}]--[${SYLLABLE}]]+`, 'gv');

/** The same tokens as `TOKEN` finds in lower-case ASCII, several times as fast. */
const ASCII_TOKEN = /[a-z0-9]+/g;
const NOT_ASCII = /[\u0080-\uFFFF]/;

/** Runs of letters, marks and digits, in lower case. Chinese, Japanese and Korean give a token for each character. */
export function tokens(text: string): string[] {
  if (NOT_ASCII.test(text)) return text.normalize('NFC').toLowerCase().match(TOKEN) ?? [];
  return text.toLowerCase().match(ASCII_TOKEN) ?? [];
}

import stringWidth from 'string-width';
import { FONT_SIZE } from './chart.ts';

/** A little over the mean width of a Latin letter, since no text can be measured without a browser. */
const COLUMN_PIXELS = 0.56 * FONT_SIZE;

/** No label has room for more characters than these. */
const LONGEST = 120;

export function textPixels(text: string): number {
  return Math.ceil(stringWidth(text.slice(0, LONGEST)) * COLUMN_PIXELS);
}

/** A label on one line of at most `pixels`. The middle goes, since names often differ only at their ends. */
export function fitted(label: string, pixels: number): string {
  const line = label.replace(/\s+/g, ' ').trim();
  if (line.length <= LONGEST && textPixels(line) <= pixels) return line;
  const letters = Array.from(line);
  for (let kept = Math.min(letters.length - 1, LONGEST / 2); kept > 2; kept--) {
    const end = Math.ceil(kept / 3);
    const cut = `${letters.slice(0, kept - end).join('')}…${letters.slice(-end).join('')}`;
    if (textPixels(cut) <= pixels) return cut;
  }
  return '…';
}

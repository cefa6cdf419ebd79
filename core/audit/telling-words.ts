import { at, groupBy, sum } from '../collections.ts';
import { Origin } from '../corpus/item.ts';
import { LEVEL } from '../stats/figure.ts';
import type { AuditText, ByOrigin, TellingWord } from './audit.ts';
import { byOrigin } from './separation.ts';
import type { Vocabulary } from './vocabulary.ts';

const WORDS_PER_ORIGIN = 10;
/** A word in fewer texts is not tested. */
const FEWEST_TEXTS = 5;

const OTHER = { ai: 'human', human: 'ai' } as const;

/** Fisher's exact test: the chance that `marks` gets this many of a word's texts, or more, if origins are alike. */
function fisherTest(texts: ByOrigin): (having: ByOrigin, marks: Origin) => number {
  const logFactorials = [0];
  for (let n = 1; n <= texts.ai + texts.human; n++)
    logFactorials.push(at(logFactorials, n - 1) + Math.log(n));
  const logChoose = (n: number, k: number): number =>
    at(logFactorials, n) - at(logFactorials, k) - at(logFactorials, n - k);
  return (having, marks) => {
    const total = having.ai + having.human;
    const logAll = logChoose(texts.ai + texts.human, total);
    let chance = 0;
    for (let k = having[marks]; k <= Math.min(total, texts[marks]); k++) {
      chance += Math.exp(logChoose(texts[marks], k) + logChoose(texts[OTHER[marks]], total - k) - logAll);
    }
    return chance;
  };
}

/** One text for each question, since five answers to it that share its topic's words are one piece of evidence. */
function independent(texts: readonly AuditText[], { ofText }: Vocabulary, origin: Origin): Int32Array[] {
  const rows = [...texts.keys()].filter((row) => at(texts, row).origin === origin);
  return [...groupBy(rows, (row) => at(texts, row).question).values()].map((same) => at(ofText, at(same, 0)));
}

/**
 * The words that one origin uses more than chance explains, allowing for the number of words tried (Bonferroni),
 * and more than the greater length of its texts explains.
 */
export function tellingWords(texts: readonly AuditText[], vocabulary: Vocabulary): TellingWord[] {
  const read = { ai: independent(texts, vocabulary, 'ai'), human: independent(texts, vocabulary, 'human') };
  const counts = byOrigin((origin) => read[origin].length);
  const size = byOrigin((origin) => sum(read[origin].map(({ length }) => length)) / counts[origin]);
  const tallies = vocabulary.words.map((word) => ({ word, ai: 0, human: 0 }));
  for (const origin of Origin.options) {
    for (const places of read[origin]) for (const place of places) at(tallies, place)[origin]++;
  }
  const tried = tallies.filter(({ ai, human }) => ai + human >= FEWEST_TEXTS);
  const chanceOf = fisherTest(counts);

  return Origin.options.flatMap((marks) => {
    const other = OTHER[marks];
    const byLength = Math.max(1, size[marks] / (size[other] || 1));
    return tried
      .flatMap((having) => {
        const share = byOrigin((origin) => having[origin] / counts[origin]);
        const excess = share[marks] - byLength * share[other];
        const isTelling = excess > 0 && 2 * chanceOf(having, marks) * tried.length < 1 - LEVEL;
        return isTelling ? { word: having.word, share, excess } : [];
      })
      .sort((a, b) => b.excess - a.excess)
      .slice(0, WORDS_PER_ORIGIN)
      .map(({ word, share }) => ({ word, marks, share }));
  });
}

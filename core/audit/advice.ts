import { counted, formatList } from '../format.ts';
import type { Design } from '../study/design.ts';
import type { Audit, Giveaway, TextAudit } from './audit.ts';
import { featureName, formatAuc, formatTypical, isStrong } from './wording.ts';

/** What a study already does about giveaways. A corpus has no design. */
export type Remedies = Pick<Design, 'matchLength' | 'display' | 'matched' | 'mode'>;

/** Matching on length has worked if length's AUC is under this. */
export const MATCHED_AUC = 0.6;

/** Why length still tells the origins apart in a sample that was matched on it; `null` if it does not. */
export function unmatchedLength({ giveaways }: TextAudit, design: Remedies): string | null {
  const length = giveaways.find(({ feature }) => feature === 'length');
  if (!design.matchLength || !length || length.auc < MATCHED_AUC) return null;
  const [ai, human] = [length.typical.ai, length.typical.human].map((each) =>
    formatTypical(each, length.unit),
  );
  const cause =
    design.display === 'stripped'
      ? 'Lengths are matched before Markdown is removed, which shortens some answers more than others'
      : 'The lengths overlap so little that even the closest answers differ in one direction';
  return (
    `Matching on length left a difference (${formatAuc(length)}; median ${ai} for AI, ${human} for human). ` +
    `${cause}. Add answers of like length, or narrow the range with "filter": {"minLength", "maxLength"}.`
  );
}

function remedy({ feature }: Giveaway, design?: Remedies): string {
  if (feature === 'length' && !design?.matchLength) {
    return 'set "matchLength": true in the design, or bound it with "filter": {"minLength", "maxLength"}';
  }
  if ((feature === 'markdown' || feature === 'lists') && design?.display !== 'stripped') {
    return 'set "display": "stripped" in the design, which removes Markdown and bullets';
  }
  if (feature === 'cutOff')
    return 'complete or remove those answers; a generator may need a higher token limit';
  return 'no setting removes this, so edit the texts or the prompt, or leave a generator out with "filter"';
}

/** One line for each remedy, naming the giveaways that it is for. */
export function remediesFor(giveaways: readonly Giveaway[], design?: Remedies): string[] {
  const lines = new Map<string, string[]>();
  for (const giveaway of giveaways) {
    if (giveaway.feature === 'length' && design?.matchLength) continue;
    const line = remedy(giveaway, design);
    lines.set(line, [...(lines.get(line) ?? []), featureName(giveaway)]);
  }
  return [...lines].map(([line, names]) => `For ${formatList(names)}: ${line}.`);
}

export const QUESTION_REMEDY =
  'For the questions: have both origins answer the same ones, and set "matched": true or "mode": "pair".';

export const WORD_REMEDY =
  'For the telling words: no setting removes them, so edit the texts or the prompt, or report them beside the result.';

/** What to do about an audit's findings, the most pressing first. */
export function advise(audit: Omit<Audit, 'advice' | 'finding'>, design?: Remedies): string[] {
  const { items, giveaways, questions, sharedAnswers, oneOriginDomains } = audit;
  if (items.ai === 0 || items.human === 0) {
    const origin = items.human === 0 ? 'human' : 'ai';
    return design
      ? []
      : [`Add the other origin with "corpus import FILE --name ${audit.name} --origin ${origin}".`];
  }
  const found = giveaways.filter(({ strength }) => strength !== 'none');
  return [
    design && unmatchedLength(audit, design),
    ...remediesFor(found, design),
    audit.strength !== 'none' && audit.words.length > 0 && WORD_REMEDY,
    (questions.strength !== 'none' || isStrong(questions)) && QUESTION_REMEDY,
    sharedAnswers.count > 0 &&
      `Check the origin of the ${counted(sharedAnswers.count, 'answer')} found under both: no expert can judge such a text rightly.`,
    oneOriginDomains.length > 0 &&
      'For domains with one origin: add the other, or have "domain" among the "strata", which leaves them out.',
  ].filter((line) => typeof line === 'string');
}

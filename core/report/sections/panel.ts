import { counted, formatCount } from '../../format.ts';
import { section, type SectionWriter } from '../report.ts';
import { exclusionSentence } from '../sentences.ts';
import { exclusionEffectTable } from '../tables/overall.ts';
import { coverageTable, exclusionsTable, panelTable } from '../tables/panel.ts';

export const panelSection: SectionWriter = ({ study }) => {
  if (!study) return null;
  const { planned, invited, started, finished } = study.experts;
  return section('panel', 'Who took part', [
    `The design planned for ${counted(planned, 'expert')}. Of ${formatCount(invited)} invited, ${formatCount(started)} started and ${formatCount(finished)} finished.` +
      (finished < started
        ? ' Judgments from unfinished decks count too, unless they were excluded or erased.'
        : ''),
    { table: panelTable(study) },
    { table: coverageTable(study), folded: true },
  ]);
};

export const exclusionsSection: SectionWriter = ({ results, study }) => {
  const effect = exclusionEffectTable(results);
  const listed = study && study.exclusions.length > 0;
  const withoutEffect = listed ? 'The exclusions remove no judgment.' : 'No expert and no item is excluded.';
  return section('exclusions', 'Exclusions', [
    exclusionSentence(results) ?? (study && withoutEffect),
    effect && !study && 'The file marks these rows as excluded; the reasons are not known here.',
    listed && { table: exclusionsTable(study) },
    effect && { table: effect },
  ]);
};

import { breakdownChart } from '../charts/charts.ts';
import { present, type Block, type Report } from '../report.ts';
import { exclusionSentence, generatorsDisagree, keyFigures, scopeSentence } from '../sentences.ts';

/** What stands under the finding and its warnings. Where generators disagree, pooled figures would mislead. */
export function leadBlocks({ results }: Report): Block[] {
  const judged = results.counts.judgments > 0;
  const picture = generatorsDisagree(results)
    ? { chart: breakdownChart(results, 'generator') }
    : { keyFigures: keyFigures(results) };
  return present<Block>([judged && picture, exclusionSentence(results), judged && scopeSentence(results)]);
}

import { sectionsOf } from '../../core/report/outline.ts';
import type { Block, Report } from '../../core/report/report.ts';
import { leadBlocks } from '../../core/report/sections/lead.ts';
import { countsPhrase } from '../../core/report/sentences.ts';
import { finding } from '../../core/stats/finding.ts';
import { blockMarkup } from './blocks.ts';
import { Downloads } from './downloads.ts';
import { markup, type Content } from './markup.ts';
import { selfContainedPage } from './page.ts';

export interface RenderedReport {
  html: string;
  /** Each chart and table as a file of its own, by path. */
  files: ReadonlyMap<string, string>;
}

/** One self-contained page. It reads no clock, so the same report gives the same bytes. */
export function renderReport(report: Report): RenderedReport {
  const { name, results } = report;
  const { notice, warnings } = results;
  const downloads = new Downloads(notice);
  const shown = (blocks: readonly Block[]): Content =>
    blocks.map((block) => [blockMarkup(block, downloads), '\n']);
  const sections = sectionsOf(report);
  const body = markup`<header>
${notice && markup`<p class="notice" role="note">${notice}</p>`}
<h1>Can experts tell AI answers from human ones?</h1>
<p class="about"><b>${name}</b> · ${countsPhrase(results)}</p>
<p class="finding">${finding(results)}</p>
${warnings.length > 0 && markup`<ul class="warnings" aria-label="Warnings">${warnings.map(({ message }) => markup`<li>${message}</li>`)}</ul>`}
${shown(leadBlocks(report))}
</header>
<nav aria-label="Contents"><ol>${sections.map(({ id, title }) => markup`<li><a href="#${id}">${title}</a></li>`)}</ol></nav>
${sections.map(({ id, title, blocks }) => markup`<section id="${id}"><h2>${title}</h2>\n${shown(blocks)}</section>\n`)}`;
  return { html: selfContainedPage(`${name}: Turing test report`, body), files: downloads.files };
}

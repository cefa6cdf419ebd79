import type { ReportTable } from './table.ts';

/** LaTeX's own characters, and those of the report's wording that pdfLaTeX lacks. */
const COMMANDS = new Map(
  Object.entries({
    '\\': '\\textbackslash{}',
    '~': '\\textasciitilde{}',
    '^': '\\textasciicircum{}',
    '<': '\\textless{}',
    '>': '\\textgreater{}',
    '|': '\\textbar{}',
    '`': '\\textasciigrave{}',
    '"': '\\textquotedbl{}',
    // After a row's end, LaTeX would read these as an argument of it.
    '[': '{[}',
    ']': '{]}',
    '*': '{*}',
    κ: '$\\kappa$',
    α: '$\\alpha$',
    '′': "$'$",
  }),
);

/** Text that stays text, on one line. */
export function escapeLatex(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[&%$#_{}\\~^<>|`"[\]*κα′]/g, (character) => COMMANDS.get(character) ?? `\\${character}`)
    .replace(/([-',])(?=\1)/g, '$1{}');
}

/** Past this many characters a column wraps, and past this many rows a table runs over pages. */
const WIDEST_CELL = 24;
const ROWS_ON_A_PAGE = 20;

/** Wrapping columns, which share the line by how much each holds. */
function columnTypes({ header, rows, numeric = [] }: ReportTable): string {
  const needs = header.map((heading, column) => {
    const longest = rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
    const longestWord = Math.max(...heading.split(' ').map((word) => word.length));
    const room = numeric[column] ? Math.min(longest, 12) : Math.min(longest, WIDEST_CELL + longest / 4, 60);
    return Math.max(room, longestWord) + 3;
  });
  const total = needs.reduce((sum, need) => sum + need);
  return needs
    .map((need, column) => {
      const part = (Math.floor((1000 * need) / total) / 1000).toFixed(3);
      const side = numeric[column] ? 'raggedleft' : 'raggedright';
      return `\n  >{\\${side}\\arraybackslash}p{\\dimexpr${part}\\linewidth-2\\tabcolsep}`;
    })
    .join('');
}

/** A table to `\input` into a paper. Its first line names the packages that it needs. */
export function toLatex(table: ReportTable): string {
  const { id, title, header, rows, notes = [] } = table;
  const line = (cells: readonly string[]): string => `${cells.map(escapeLatex).join(' & ')} \\\\`;
  const caption = `\\caption{${escapeLatex([`${title}.`, ...notes].join(' '))}}\\label{tab:${id}}`;
  const head = ['\\toprule', line(header), '\\midrule'];
  const body = [...rows.map(line), '\\bottomrule'];
  const columns = `{${columnTypes(table)}}`;
  const lines =
    rows.length > ROWS_ON_A_PAGE
      ? ['{\\footnotesize', `\\begin{longtable}${columns}`, `${caption} \\\\`, ...head, '\\endfirsthead']
          .concat([...head, '\\endhead'], body)
          .concat('\\end{longtable}}')
      : ['\\begin{table}[htbp]', '\\footnotesize', caption, `\\begin{tabular}${columns}`]
          .concat(head, body)
          .concat('\\end{tabular}', '\\end{table}');
  return ['% \\usepackage[T1]{fontenc} \\usepackage{array,booktabs,longtable}', ...lines, ''].join('\n');
}

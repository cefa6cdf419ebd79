import readWorkbook from 'read-excel-file/node';
import writeWorkbook from 'write-excel-file/node';

export type Grid = (string | number | null)[][];

/** A deck workbook's cells, header first, as another program reads them. */
export async function readGrid(file: string) {
  return (await readWorkbook(file, { trim: false }))[0]!.data as Grid;
}

/** The cells saved by another program, as Excel would: with shared strings, and styles of its own. */
export async function saveGrid(grid: Grid, file: string) {
  await writeWorkbook(grid).toFile(file);
  return file;
}

/** A copy with `reply` to each row (none for the header) written under the header that starts with `column`. */
export function filled(
  grid: Grid,
  column: string,
  reply: (row: Grid[number], id: string) => string | number | null,
) {
  const index = grid[0]!.findIndex((header) => String(header).startsWith(column));
  return grid.map((row, number) =>
    number === 0 ? row : row.with(index, reply(row, String(row.at(-1))) ?? row[index] ?? null),
  );
}

/** An English single-mode deck with consent given, and `choice` for each of its first `count` trials. */
export function judgedGrid(grid: Grid, choice: string, count = Infinity) {
  return filled(grid, 'Your choice', ([number], id) =>
    id.startsWith('consent') ? 'I agree' : id.startsWith('trial') && Number(number) <= count ? choice : null,
  );
}

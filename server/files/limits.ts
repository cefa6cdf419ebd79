/** Far above real use. They make a damaged or hostile file fail quickly, before it fills the memory. */
export const LIMITS = {
  /** Characters in one row of a text file. */
  rowLength: 8_000_000,
  /** Levels of lists and objects in one row. */
  nesting: 64,
  /** Bytes in a gzip file, once unpacked. */
  unpacked: 20e9,
  /** How many times its own size a gzip file may unpack to, once past `inMemory`. */
  packing: 500,
  /** Unpacked bytes of what is read whole: a workbook, or a Parquet row group. */
  inMemory: 500e6,
  /** Rows times columns in a workbook's sheet. */
  sheetCells: 30_000_000,
};

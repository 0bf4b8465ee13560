// hucre comes only as an ES module, so the library's CommonJS build must say that of each import.
export type { Cell, CellStyle, DataValidation, MergeRange, WriteOptions, WriteSheet } from "hucre/xlsx" with {
  "resolution-mode": "import",
};

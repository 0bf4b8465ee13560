// The words by which we know our own output where no receipt vouches for it. Workbooks hold them, so a list here
// only ever grows, whatever becomes of the translations.
import type { CellValue } from "../../../excel/queries";

/** A label and a unit. The Japanese words are the original macro's own. */
const TIMINGS = [
  ["Solving took", "seconds."],
  ["作成時間は", "秒です。"],
];

const VERDICTS: CellValue[] = [
  "Solved. The puzzle has exactly one solution.",
  "The puzzle has several solutions. This is one of them.",
  "The puzzle has no solution.",
  "With your entries, the puzzle has no solution. Check marks the ones that are wrong.",
  "解けました。解はただ 1 つです。",
  "この問題には解が複数あります。そのうちの 1 つを示します。",
  "この問題には解がありません。",
  "入力した数字のままでは解がありません。［答え合わせ］で間違いを確認できます。",
  "The puzzle is complete and correct. Well done!",
  "全マス正解です。おめでとうございます！",
];

/** What a sheet without a stamp most often has in V4 when it is copied. */
const REMARKS = [
  /^A new puzzle: \w+, rated [\d.]+\. Type your digits into the blank cells\.$/,
  /^The puzzle is in B3:J11, with \d+ givens?\.$/,
  /^No mistakes so far\. \d+ cells? to go\.$/,
  /^The entry in [B-J]\d+ is wrong\.$/,
  /^Wrote \d in [B-J]\d+\.$/,
  /^..の新しい問題です（難易度 [\d.]+）。空いているマスに数字を入力してください。$/,
  /^問題を B3:J11 に入れました。最初の数字は \d+ 個です。$/,
  /^ここまで間違いはありません。残り \d+ マスです。$/,
  /^[B-J]\d+ (の数字が間違っています|に \d を入れました)。$/,
];

const TITLES: CellValue[] = ["Sudoku", "数独"];
const PUZZLE_LABELS: CellValue[] = ["Puzzle", "問題"];
const ANSWER_LABELS: CellValue[] = ["Solution", "解答"];
const SEVERAL_LABELS: CellValue[] = ["One of several solutions", "複数ある解の 1 つ"];

const COLUMN_HEADINGS: CellValue[] = ["Solution", "Verdict", "Rating", "解答", "判定", "難易度"];

export function isTiming([[label, seconds, unit]]: CellValue[][]): boolean {
  const isWorded = TIMINGS.some((words) => label === words[0] && unit === words[1]);
  return isWorded && (typeof seconds === "number" || seconds === "");
}

export const isVerdict = (entry: CellValue): boolean =>
  VERDICTS.includes(entry) || REMARKS.some((remark) => remark.test(String(entry)));

export const isColumnHeading = (entry: CellValue): boolean => COLUMN_HEADINGS.includes(entry);
export const isPlainTitle = (entry: CellValue): boolean => TITLES.includes(entry);
export const isPuzzleLabel = (entry: CellValue): boolean => PUZZLE_LABELS.includes(entry);
export const isSeveralLabel = (entry: CellValue): boolean => SEVERAL_LABELS.includes(entry);
export const isAnswerLabel = (entry: CellValue): boolean =>
  ANSWER_LABELS.includes(entry) || isSeveralLabel(entry);

/** The captions of the first puzzle and the first answer in a book of the first release. */
export const FIRST_IN_BOOK = /^(No\. 1 {1,2}(Easy|Medium|Hard|Expert)|第 1 問（..）)$/;
export const FIRST_ANSWER_IN_BOOK = /^(Answer 1|第 1 問の解答)$/;

/** The same in a later book. A person may write these too, so the code in its footer must be there as well. */
export const FIRST_CAPTION = /^(No\. 1|第 1 問|Answer 1|解答 1)$/;
export const FIRST_ANSWER_CAPTION = /^(Answer 1|解答 1)$/;
export const SET_CODE = /^(Set|セット) [B-Z]{5}$/;

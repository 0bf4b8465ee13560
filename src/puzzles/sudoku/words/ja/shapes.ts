import type { Level } from "../../engine/tutor/levels";
import type { sudokuShapes as english } from "../en/shapes";
import { nameIn } from "../ruleParts";
import { sudokuRules } from "./rules";
import { sudoku } from "./sudoku";

const levelNames = (levels: string | number): string =>
  String(levels)
    .split(", ")
    .map((level) => `「${sudoku.levels[level as Level]}」`)
    .join("");

export const sudokuShapes: typeof english = {
  faults: {
    size: (_, { found }) => `マスが ${found} 個あり、4×4 から 16×16 までのどの盤面にもなりません。`,
    "needs-regions": (_, { size }) =>
      `${size}×${size} の盤面は長方形のブロックに分けられないため、ジグソーの領域が必要です。`,
    "no-region": (cells) => `${cells.join("、")} がどの領域にも入っていません。`,
    "region-size": (cells, { found, expected }) =>
      `領域は ${expected} マスでなければなりませんが、${cells.join("、")} の領域は ${found} マスです。`,
    "two-cages": (cells) =>
      `${cells.join("、")} が 2 つのケージに入っています。1 つのマスが入れるケージは 1 つだけです。`,
    "cage-size": (cells, { found, size }) =>
      `${cells.join("、")} のケージは ${found} マスあります。ケージの中で同じ数字は使えないため、${size} マスまでです。`,
    "cage-sum": (cells, { sum, min, max }) =>
      `${cells.join("、")} のケージで合計 ${sum} は作れません。` +
      `合計は ${min === max ? `${min} ` : `${min} から ${max} までの整数`}にしてください。`,
    "cage-total": (cells, { found, expected }) =>
      `${cells.join("、")} を覆うケージの合計は ${expected} になるはずですが、${found} です。各ケージの合計を確かめてください。`,
    "cage-digits": (cells, { sum, found }) =>
      `${cells.join("、")} のケージは、入っている数字の合計が ${found} なので、合計 ${sum} にできません。`,
    "unknown-rule": (_, { rule }) =>
      `この問題には、Cell Puzzles が対応していないルール「${rule}」があります。`,
    "bad-rule": (cells, { rule, size }) =>
      `ルール「${nameIn(sudokuRules, rule)}」の指定が、${size}×${size} の盤面に合いません。` +
      `マス${cells.length > 0 ? `（${cells.join("、")}）` : ""}を確かめてください。`,
    "many-rules": (_, { most }) => `ルールの指定が多すぎます。この種のものは ${most} 個までです。`,
    "broken-rule": (cells, { rule }) =>
      `${cells.join("、")} の数字が、ルール「${nameIn(sudokuRules, rule)}」に反しています。`,
    level: (_, { level, levels, size }) =>
      `この種類の ${size}×${size} に${levelNames(level)}はありません。` +
      `選べる難易度は${levelNames(levels)}です。難易度を変えるか、盤面を大きくしてください。`,
    rules: (_, { level, size }) =>
      `このルールでは、${size}×${size} の${levelNames(level)}が見つかりませんでした。もう一度試すか、ルールを減らすか、難易度かサイズを変えてください。`,
    symmetry: (_, { level, size }) =>
      `この対称性では、この種類の ${size}×${size} の${levelNames(level)}が見つかりませんでした。別の対称性か、対称性なしを選んでください。`,
    rating: (_, { min, max, size }) =>
      `この種類の ${size}×${size} で、難易度 ${min}～${max} の問題は見つかりませんでした。範囲を広げるか、もう一度お試しください。`,
    technique: (_, { size }) => `この種類の ${size}×${size} で、その解法が必要な問題は見つかりませんでした。`,
    budget: () =>
      "結論が出る前に探索を打ち切りました。この問題に、入れ忘れた数字や合計がないか確かめてください。",
  },
  units: {
    row: "行",
    column: "列",
    box: "ブロック",
    region: "領域",
    diagonal: "対角線",
    extra: "追加の領域",
    cage: "ケージ",
  },
};

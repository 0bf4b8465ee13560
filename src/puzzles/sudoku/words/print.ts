// What a book or a class pack says about its sudokus.
import { translated } from "../../../common/words/translated";

const EN: Record<string, string> = {
  killer: "Killer",
  jigsaw: "Jigsaw",
  diagonals: "Diagonal",
  shapes: "Shape",
};
const JA: Record<string, string> = {
  killer: "キラー",
  jigsaw: "ジグソー",
  diagonals: "対角線",
  shapes: "かたち",
};

const numbered = (signs: readonly string[]): string =>
  signs.map((sign, index) => `${index + 1}=${sign}`).join("  ");

const en = {
  name: (traits: string[]): string =>
    [...traits.map((trait) => EN[trait] ?? trait), "Sudoku"]
      .map((word, index) => (index ? word.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()) : word))
      .join(" "),
  variant: (traits: string[]): string =>
    traits[0] === "shapes"
      ? "Shapes, for infants"
      : traits.map((trait) => EN[trait] ?? trait).join(" + ") || "Classic",
  extraGivens: "Extra givens, for children",
  symmetry: "Symmetry",
  refused: (size: number): string => `Type a whole number from 1 to ${size}.`,
  signs: (signs: readonly string[], isTyped: boolean): string =>
    isTyped ? `Type ${numbered(signs)}` : `Draw ${signs.join(" ")}`,
  rules: {
    fill: (size: number): string => `Write a number from 1 to ${size} in every empty cell.`,
    fillAnySize:
      "Write a number in every empty cell. The numbers go from 1 up to the count of cells in a row.",
    lines: "Each row and each column must hold every number exactly once.",
    boxes: "So must each box, which has a heavy line around it.",
    regions: "In a jigsaw, so must each irregular shape with a heavy line around it.",
    diagonals: "Where the two long diagonals are marked, each of them must hold every number once too.",
    cages:
      "A dashed line marks a cage. The numbers in a cage add up to the small number in its corner, and none of them repeats.",
    alsoShapes: "Where a grid has shapes, they take the place of the numbers.",
    oneAnswer: "Every puzzle has exactly one answer, and you can reach it by reasoning.",
    cageTip:
      "Begin with cages whose sums are very small or very large. Two cells that make 3 can only be 1 and 2.",
    tips: [
      "Pick a number that appears often. Look for a row, column or box where only one cell is left for it.",
      "Pick a cell with many numbers around it, and see which numbers it can still take. If there is only one, write it in.",
      "When you are stuck, pencil in what each cell could be, and rub those notes out as they become impossible.",
    ],
    example:
      "This small grid takes the numbers 1 to 4. Its top row has 1, 2 and 4, so the shaded cell must be 3.",
    cageExample:
      "The cage makes 3, so it holds 1 and 2. The third column has its 2 already, so the 1 goes on the left.",
    shapes: [
      "Draw a shape in every empty square.",
      "Each row, each column and each box with a heavy line must have every shape once.",
    ],
    shapeTips: ["Look for a row, a column or a box with just one empty square. Which shape is missing?"],
    shapeExample: "The top row has a circle, a triangle and a star, so the grey place needs a square.",
  },
};

export const printWords = /* @__PURE__ */ translated(en, {
  name: (traits) => `${traits.map((trait) => JA[trait] ?? trait).join("・")}数独`,
  variant: (traits) =>
    traits[0] === "shapes"
      ? "かたち（幼児向け）"
      : traits.map((trait) => JA[trait] ?? trait).join("＋") || "標準",
  extraGivens: "追加のヒント数字（子ども向け）",
  symmetry: "対称性",
  refused: (size) => `1 から ${size} までの整数を入力してください。`,
  signs: (signs, isTyped) => (isTyped ? numbered(signs) : `${signs.join(" ")} をかこう`),
  rules: {
    fill: (size) => `空いているマスに、1 から ${size} までの数字を入れます。`,
    fillAnySize: "空いているマスに数字を入れます。使う数字は、1 から、1 行のマスの数までです。",
    lines: "どの行（横）にも、どの列（縦）にも、すべての数字が 1 回ずつ入ります。",
    boxes: "太線で囲まれたブロックにも、すべての数字が 1 回ずつ入ります。",
    regions: "ジグソーでは、太線で囲まれたいろいろな形のブロックに、すべての数字が 1 回ずつ入ります。",
    diagonals: "対角線が引いてある問題では、2 本の対角線にも、すべての数字が 1 回ずつ入ります。",
    cages:
      "点線の囲みをケージといいます。ケージの数字の合計は、隅の小さな数になります。1 つのケージに同じ数字は入りません。",
    alsoShapes: "かたちの問題では、数字の代わりにかたちを入れます。",
    oneAnswer: "どの問題も答えは 1 つだけで、筋道を立てて考えれば解けます。",
    cageTip:
      "合計がとても小さいケージや大きいケージから始めましょう。2 マスで合計が 3 なら、1 と 2 しかありません。",
    tips: [
      "たくさん出ている数字を選び、その数字の入るマスが 1 つしかない行、列、ブロックを探しましょう。",
      "まわりに数字の多いマスを選び、まだ入れられる数字を調べましょう。1 つしかなければ、それが答えです。",
      "行き詰まったら、マスごとに入りそうな数字を小さくメモし、入らないとわかったものから消していきましょう。",
    ],
    example:
      "この小さな盤面には 1 から 4 までの数字が入ります。いちばん上の行には 1、2、4 があるので、灰色のマスは 3 です。",
    cageExample: "合計が 3 のケージには 1 と 2 が入ります。3 列目にはもう 2 があるので、左が 1 です。",
    shapes: [
      "あいているマスに、かたちをかきます。",
      "よこにも、たてにも、ふとい せんの なかにも、ぜんぶの かたちが 1 つずつ はいります。",
    ],
    shapeTips: ["あいているマスが 1 つだけの ところを さがそう。たりない かたちは どれかな？"],
    shapeExample:
      "いちばん うえには、まる、さんかく、ほしが あります。だから、はいいろの マスは しかくです。",
  },
});

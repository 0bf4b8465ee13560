import type { book as english } from "../en/book";
import { number } from "../../../common/words/parts";

export const book: typeof english = {
  title: "数独",
  titlePage: "表紙",
  puzzles: "問題",
  answers: "解答",
  answersOf: (title) => `${title}（解答）`,
  puzzle: (index) => `第 ${index} 問`,
  answer: (index) => `解答 ${index}`,
  set: (code) => `セット ${code}`,
  name: "名前",
  date: "日付",
  handout: (index) => `プリント ${index}`,
  day: (index) => `${index} 日目`,
  keyNote: (handout, level) => `${handout}・${level}`,
  puzzleCount: (puzzles) => `全 ${number(puzzles)} 問`,
  levelCount: (level, puzzles) => `${level} ${number(puzzles)} 問`,
  right: "正解！",
  wrong: "まちがいがあります",
  refused: (size) => `1 から ${size} までの整数を入力してください。`,

  rules: {
    title: "ルール",
    fill: (size) => `空いているマスに、1 から ${size} までの数字を入れます。`,
    fillAnySize: "空いているマスに数字を入れます。使う数字は、1 から、1 行のマスの数までです。",
    lines: "どの行（横）にも、どの列（縦）にも、すべての数字が 1 回ずつ入ります。",
    boxes: "太線で囲まれたブロックにも、すべての数字が 1 回ずつ入ります。",
    regions: "ジグソーでは、太線で囲まれたいろいろな形のブロックに、すべての数字が 1 回ずつ入ります。",
    diagonals: "対角線が引いてある問題では、2 本の対角線にも、すべての数字が 1 回ずつ入ります。",
    cages:
      "点線の囲みをケージといいます。ケージの数字の合計は、隅の小さな数になります。1 つのケージに同じ数字は入りません。",
    oneAnswer: "どの問題も答えは 1 つだけで、筋道を立てて考えれば解けます。",
    tipsTitle: "解き方のコツ",
    cageTip:
      "合計がとても小さいケージや大きいケージから始めましょう。2 マスで合計が 3 なら、1 と 2 しかありません。",
    tips: [
      "たくさん出ている数字を選び、その数字の入るマスが 1 つしかない行、列、ブロックを探しましょう。",
      "まわりに数字の多いマスを選び、まだ入れられる数字を調べましょう。1 つしかなければ、それが答えです。",
      "行き詰まったら、マスごとに入りそうな数字を小さくメモし、入らないとわかったものから消していきましょう。",
    ],
  },

  made: (puzzles, pages, code) =>
    `セット ${code} は ${number(puzzles)} 問で、全 ${number(pages)} ページです。`,
  extent: (puzzles, pages) => `${number(puzzles)} 問、全 ${number(pages)} ページ`,
  madePictures: (puzzles, code) =>
    `セット ${code} の ${number(puzzles)} 問を、1 問ずつ SVG の画像にしました。`,
  answersAtBack: (first, last) =>
    first === last ? `解答は ${first} ページにあります。` : `解答は ${first}～${last} ページにあります。`,
  answersFrom: (cell) => `${cell} から始まります。`,
  answersOnSheet: (sheet) => `解答はシート「${sheet}」にあります。`,
  answersInFile: "解答は別のファイルにあります。",
  noAnswers: "解答は付けていません。",
  repeats: (pairs, more) =>
    "同じ問題があります（向きや数字を入れ替えたものを含みます）：" +
    pairs.map(([later, earlier]) => `第 ${later} 問と第 ${earlier} 問`).join("、") +
    (more > 0 ? `、ほか ${number(more)} 組。` : "。"),

  errors: {
    noPuzzles: "問題集に入れる問題がありません。",
    tooManyPuzzles: (found, most) =>
      `問題集は ${number(most)} 問までです。この設定では ${number(found)} 問になります。`,
    tooManyGroups: (most) => `クラス用プリントの難易度は、グループごとに 1 つ、${most} つまでです。`,
    longTitle: (most) => `タイトルは ${most} 文字までです。`,
    noSuchLevel: (size, level, levels) =>
      `この種類の ${size}×${size} に${level}はありません。選べる難易度：${levels.join("、")}。`,
    runOut: (found, level) =>
      `この種類の${level}は、異なる問題が ${number(found)} 問しか見つかりませんでした。問題数を減らすか、大きい盤面を選んでください。`,
    noSymmetry: (level) =>
      `この対称性では、この種類の${level}が見つかりませんでした。別の対称性を選んでください。`,
    noGlyph: (character) =>
      `PDF のフォントに「${character}」がありません。タイトルから除くか、ブックとして作ってください。`,
    inPuzzle: (index) => `第 ${index} 問`,
    noSolution: (where) => `${where}には解がないため、問題集に入れられません。`,
    severalSolutions: (where) => `${where}には解が複数あるため、問題集に入れられません。`,
    unproved: (where) => `${where}は、解が 1 つであることを時間内に確かめられませんでした。`,
  },
};

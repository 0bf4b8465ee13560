import type { book as english } from "../en/book";
import { number } from "../../../common/words/parts";

export const book: typeof english = {
  mixed: "パズル",
  levels: { easy: "初級", medium: "中級", hard: "上級", expert: "難問" },
  copyrightPage: "著作権のページ",
  contents: "目次",
  titlePage: "扉",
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
  range: (puzzles, levels) =>
    `全 ${number(puzzles)} 問 ${[...new Set([levels[0], levels.at(-1)])].join("～")}`.trim(),
  sized: (name, size) => `${name} ${size}×${size}`,
  section: (kind, level) => `${kind}（${level}）`,
  part: (index) => `第 ${index} 部`,
  numbers: (first, last) => (first === last ? `第 ${first} 問` : `第 ${first} 問～第 ${last} 問`),
  copyright: (year, author) => [
    `© ${year} ${author}`,
    "本書の一部または全部を、著者の許可なく複製、転載することを禁じます。",
  ],
  cover: {
    name: "表紙",
    largePrint: "大きな文字",
    oneAnswer: "どの問題も答えは 1 つだけ。鉛筆 1 本で、筋道を立てて考える楽しさを味わえます。",
    answers: "巻末にすべての解答があります。",
    rules: "例題つきのルール説明があるので、初めての方も安心です。",
  },
  right: "正解！",
  wrong: "まちがいがあります",

  rules: {
    title: "ルール",
    titleOf: (puzzle) => `${puzzle}のルール`,
    tipsTitle: "解き方のコツ",
    exampleTitle: "例題",
    unsolved: "問題",
    solved: "答え",
  },

  made: (puzzles, pages) => `問題集は ${number(puzzles)} 問で、全 ${number(pages)} ページです。`,
  madeSet: (puzzles, pages, code) =>
    `セット ${code} は ${number(puzzles)} 問で、全 ${number(pages)} ページです。`,
  extent: (puzzles, pages) => `${number(puzzles)} 問、全 ${number(pages)} ページ`,
  madePictures: (puzzles) => `${number(puzzles)} 問を、1 問ずつ SVG の画像にしました。`,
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
  reused: (numbers) =>
    `第 ${numbers[0]} 問をはじめ ${number(numbers.length)} 問が、以前の問題集にもあります。`,
  remarks: {
    tooThin: (least) =>
      `ペーパーバックとして印刷するには ${least} ページ以上が必要です。販売する場合は、問題を増やすか、1 ページの問題数を減らしてください。`,
    tooThick: (most) =>
      `ペーパーバックとして製本できるのは ${most} ページまでです。1 ページの問題数を増やすか、2 冊に分けてください。`,
    smallType: (least) =>
      `印刷所が求める ${least} pt より小さい数字があります。1 ページの問題数を減らしてください。`,
    spine: (inches, pages, stock) =>
      `表紙の背幅は ${inches} インチです（${stock === "white" ? "白" : "クリーム"}の用紙で ${pages} ページ）。`,
    noSpineText: "幅が足りないため、背に文字は入れません。",
    smallPicture: (pixels) =>
      `300 dpi を保つため、画像は小さめに印刷します。幅 ${number(pixels)} ピクセルあれば、枠いっぱいになります。`,
  },

  errors: {
    noSuchKind: (kind, size) => `${size}×${size} の ${kind} はありません。別のサイズか種類を選んでください。`,
    shapesOnSheet: "数字の代わりの図形はシートに描けません。PDF かブックを保存してください。",
    manyShapes:
      "線や印が多すぎて、1 枚のシートに描けません。問題を減らすか、PDF かブックを保存してください。",
    notABook: (name) =>
      `${name} には問題の記録がありません。ここで保存したままの問題集の PDF かブックを選んでください。初期のバージョンで作ったものには記録がありません。`,
    badPicture: (name) => `${name} は読み込める画像ではありません。JPEG か PNG を選んでください。`,
    noPuzzles: "問題集に入れる問題がありません。",
    tooManyPuzzles: (found, most) =>
      `問題集は ${number(most)} 問までです。この設定では ${number(found)} 問になります。`,
    tooManyGroups: (most) => `クラス用プリントの難易度は、グループごとに 1 つ、${most} つまでです。`,
    longTitle: (most) => `タイトル、サブタイトル、著者名は ${most} 文字までです。`,
    noSuchLevel: (size, level, levels) =>
      `この種類の ${size}×${size} に${level}はありません。選べる難易度：${levels.join("、")}。`,
    runOut: (found, level) =>
      `この種類の${level}は、異なる問題が ${number(found)} 問しか見つかりませんでした。問題数を減らすか、大きい盤面を選んでください。`,
    noSymmetry: (level) =>
      `この対称性では、この種類の${level}が見つかりませんでした。別の対称性を選んでください。`,
    noGlyph: (character) =>
      `PDF のフォントに「${character}」がありません。タイトル、サブタイトル、著者名から除くか、ブックとして作ってください。`,
    inPuzzle: (index) => `第 ${index} 問`,
    noSolution: (where) => `${where}には解がないため、問題集に入れられません。`,
    severalSolutions: (where) => `${where}には解が複数あるため、問題集に入れられません。`,
    unproved: (where) => `${where}は、解が 1 つであることを時間内に確かめられませんでした。`,
  },
};

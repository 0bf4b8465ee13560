import type { bookForm as english } from "../en/bookForm";
import { number } from "../../../common/words/parts";

export const bookForm: typeof english = {
  section: "問題集を印刷する",
  pack: "作るもの",
  packs: {
    none: "問題集",
    pupils: "クラス用プリント（1 人に 1 枚）",
    days: "クラス用プリント（1 日に 1 枚）",
  },
  counts: {
    none: "難易度ごとの問題数",
    pupils: "難易度ごとの人数（3 グループまで）",
    days: "難易度ごとの日数（3 グループまで）",
  },
  size: "大きさ",
  kind: "種類",
  kindName: ({ jigsaw, diagonals, killer }) =>
    [killer && "キラー", jigsaw && "ジグソー", diagonals && "対角線"].filter(Boolean).join("＋") || "標準",
  paper: "用紙",
  papers: {
    a4: "A4",
    letter: "レター",
    b5: "B5",
    a5: "A5",
    "5x8": "5×8 インチ",
    "6x9": "6×9 インチ",
    "8x10": "8×10 インチ",
  },
  perPage: "1 ページの問題数",
  automatic: "自動",
  title: "タイトル（省略可）",
  answers: "解答",
  answerPlaces: { back: "巻末に付ける", separate: "別のファイルやシートにする", none: "付けない" },
  more: "その他の設定",
  levelMark: "難易度の表示",
  levelMarks: { shown: "文字で", discreet: "小さな点で", hidden: "表示しない" },
  answersPerPage: "1 ページの解答数",
  rules: "ルールのページを付ける",
  nameLine: "名前と日付の欄を付ける",
  extraGivens: "追加のヒント数字（子ども向け）",
  symmetry: "対称性",

  own: "自分の問題を使う",
  ownNote: "1 セルに 1 問ずつ入った列を選択するか、問題のテキストファイルを選んでください。",
  useColumn: "選択した列を使う",
  chooseFile: "ファイルを選ぶ",
  paste: "または問題を貼り付け（Excel からコピーした列など）",
  usePasted: "貼り付けた問題を使う",
  pasted: "貼り付けたテキスト",
  ownInUse: (puzzles, source) => `${source} の ${number(puzzles)} 問で問題集を作ります。`,
  useNew: "新しい問題に戻す",
  line: (line, source) => `${source} の ${line} 行目`,
  at: (where, fault) => `${where}：${fault}`,
  noneIn: (source) => `${source} に問題が見つかりません。`,

  preview: "プレビュー",
  previewOf: (page) => `プレビュー：${page}`,
  sheet: "シートを作る",
  formats: { pdf: "PDF を保存", xlsx: "ブックを保存", svg: "SVG 画像を保存" },
  formatsNote:
    "ブックはアドインなしで答え合わせができます。どの形式も同じ問題になり、同じ形式をもう一度選ぶと新しい問題になります。",

  sheetName: "数独の問題集",
  answersSheetName: "数独の問題集の解答",
  onSheet: (sheet) => `シート「${sheet}」を印刷できます。`,
  tooManyPages: (pages, most) =>
    `Excel の 1 シートで印刷できるのは ${number(most)} ページまでで、この問題集は ${number(pages)} ページです。解答を別のシートにするか、PDF を保存してください。`,
  saved: (names) => `${names.map((name) => `「${name}」`).join("と")}をブラウザーが保存します。`,
  saveAgain: (name) => `「${name}」を保存`,
  inBrowser:
    "この作業ウィンドウからはファイルを保存できないため、ブラウザーでページを開きました。そこで作成して保存します。",
  withoutPuzzles: "開かないときは、問題なしでページを開く",

  pageTitle: "パズルを印刷する",
  subject: "印刷するもの",
  subjects: { sudoku: "数独", magic: "魔方陣のプリント" },
  otherPageTitle: "印刷用のファイルを保存する",
  pageIntro: "このブラウザーの中で作ります。どこにも送信しません。",
  language: "言語",
  newPuzzles: "新しい問題にする",
  renewed: "次のファイルは新しい問題になります。",
  damagedLink:
    "アドレスが不完全なため、標準の設定を表示しています。ここで設定するか、Excel からやり直してください。",
  newerLink:
    "このアドレスは新しい Cell Puzzles のものです。ページを再読み込みするか、ここで設定してください。",
  missingPuzzles: (puzzles) =>
    `${number(puzzles)} 問がアドレスに収まりませんでした。下に貼り付けるか、ファイルを選んでください。`,
};

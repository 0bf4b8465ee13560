import type { sudoku as english } from "../en/sudoku";
import { number } from "../../../../common/words/parts";

const inRows = (rows: number[], all: number): string =>
  `（${rows.join("、")} 行目${all > rows.length ? "など" : ""}）`;

export const sudoku: typeof english = {
  sheetName: "数独",
  stepsSheetName: "数独の解き方",
  columnSheetName: "数独の解答一覧",
  storedName: "このシートの数独の記録",
  answerLabel: "解答",
  severalLabel: "複数ある解の 1 つ",
  timingLabel: "作成時間は",
  timingUnit: "秒です。",
  levels: { easy: "初級", medium: "中級", hard: "上級", expert: "難問" },

  verdicts: {
    unique: "解けました。解はただ 1 つです。",
    multiple: "この問題には解が複数あります。そのうちの 1 つを示します。",
    none: "この問題には解がありません。",
  },
  noneWithEntries: "入力した数字のままでは解がありません。",
  sized: (grid, size) => `${grid} は ${size}×${size} の数独です。`,
  answeredIn: (range, seconds) =>
    `解答は ${range} にあります。かかった時間は ${number(Number(seconds.toPrecision(3)))} 秒です。`,
  drawGrid: "枠線を描く",
  gridDrawn: "枠線を描きました。時間と判定は盤面の横にあります。",
  bookSheet: (answers) =>
    "このシートは問題集のため、何も変更しませんでした。" +
    (answers ? `解答は ${answers} から始まります。` : "解答は付いていません。"),
  errors: {
    empty: "数字が 1 つもありません。",
    emptyGrid: (grid) =>
      `${grid} に問題がありません。問題を入力するか貼り付けるか、新しい数独シートを作ってください。`,
    badFormat: (format) => `${format} 形式のテキストのようですが、壊れているか途中で切れています。`,
    isDate: "Excel では日付または時刻になっているため、数字としては読みません。",
    overBudget:
      "探索を途中で打ち切ったため、結論は出ていません。最初の数字やケージが少なすぎるかもしれません。",
    badCell: (cell, found, others, size) =>
      `${cell} に「${found}」があります。1～${size} の数字か空欄にしてください。` +
      (others.length > 0 ? `${others.join("、")} も確認してください。` : ""),
    conflict: (cells, digit, unit) =>
      `${cells.join("、")} の数字が重複しています。` +
      `${cells[0]} の ${digit} が同じ${unit}にもありますが、同じ数字は 1 回しか使えません。`,
    digitsLost: (found) =>
      `Excel が問題を ${found} に変換したため、数字が失われています。` +
      "先頭にアポストロフィ（'）を付けて入力し直すか、作業ウィンドウの［問題を貼り付ける・開く］を使ってください。",
    tooLarge: "テキストが 1 MB を超えています。1 問としては長すぎます。",
    noPuzzle: "テキストの中に問題が見つかりません。空欄を 0 かピリオドにして、81 マス分を入力してください。",
    wrongCells: (found, expected) =>
      `${found} マスありますが、${expected} マス必要です。空欄は 0 かピリオドで表してください。`,
    wrongRows: (found, expected) => `${found} 行ありますが、${expected} 行必要です。`,
    wrongRow: (row, found, expected) => `${row} 行目が ${found} マスですが、${expected} マス必要です。`,
    severalPuzzles: (found) =>
      `問題が ${found} 問あります。1 問だけにするか、［列の問題をまとめて解く］を使ってください。`,
    multiple:
      "この問題には解が複数あるため、論理では 1 つに決まりません。最初の数字が抜けているかもしれません。",
    inPaste: (range, problem) => `${range} に貼り付けられた問題: ${problem}`,
  },

  newPuzzle: (level, rating) =>
    `${level}の新しい問題です（難易度 ${rating}）。空いているマスに数字を入力してください。`,
  emptySheet: (grid) =>
    `最初の数字を ${grid} に入力してから、作業ウィンドウの［プレイ開始］か、［解く］を選んでください。`,
  entered: (givens) =>
    `最初の数字は ${givens} 個で、解はただ 1 つです。ここから先の数字は解答として扱います。`,
  pasted: (grid, givens) =>
    `問題を ${grid} に入れました。${givens > 0 ? `最初の数字は ${givens} 個です。` : ""}`,
  pastedWithClashes: (grid, cells) => `問題を ${grid} に入れましたが、${cells} の数字が重複しています。`,
  notSpread: (range) =>
    `問題が ${range} にテキストのまま貼り付けられています。1 マスに 1 つずつ数字が必要です。`,
  spread: (grid) => `${grid} に展開する`,
  misplaced: (found, grid) => `問題は ${found} にあるようですが、読み取る場所は ${grid} です。`,
  move: (grid) => `${grid} に移動する`,
  askMarks: () => "候補数字のメモですか。",
  acceptMarks: "はい、メモとして扱う",
  marksAccepted: "このシートでは、1 マスに複数ある数字を候補のメモとみなし、空欄として扱います。",
  staleOffer: "メッセージの後でセルが変わったため、何も書き込みませんでした。もう一度実行してください。",

  solved: "全マス正解です。おめでとうございます！",
  noMistakes: (blanks) => `ここまで間違いはありません。残り ${blanks} マスです。`,
  wrongEntries: (cells, number) =>
    number === 1 ? `${cells} の数字が間違っています。` : `間違いが ${number} か所あります: ${cells}。`,
  givensChanged: (givens) =>
    `最初の数字が書き換えられたか、消されています。${givens.join("、")} に戻してください。`,
  restoreGivens: "最初の数字を戻す",
  keepGivens: "変更を残す",
  givensRestored: (cells) => `${cells} の最初の数字を戻しました。`,
  givensKept: "盤面にある数字を、最初の数字として扱います。",
  suspects: (cells) =>
    cells.length === 1
      ? `${cells[0]} が入力ミスかもしれません。この数字を変えると、解がただ 1 つになります。`
      : `入力ミスの可能性が高い順に ${cells.join("、")} です。どれか 1 つを変えると、解がただ 1 つになります。`,
  noSuspect: "数字を 1 つ変えるだけでは解が 1 つにならないため、間違いは複数あるかもしれません。",
  noSuspectInKiller: "ケージとその合計を確認してください。",
  givenMissing: "最初の数字が抜けているかもしれません。",
  inDoubt: (cells, number) => `決まらないマスは ${number} 個です（${cells}）。`,
  strayEntries: (cells, answer, grid) =>
    `${cells} に入力がありますが、${answer} は解答の欄のため、答え合わせの対象になりません。数字は ${grid} に入力してください。`,
  moveEntries: (grid) => `${grid} に移す`,
  entriesMoved: (cells) => `${cells} 個の数字を問題の盤面に移しました。`,
  unmarked: "印を消しました。",

  askTechnique: "解法名を見る",
  askReason: "考え方を見る",
  apply: "数字を入れる",
  nextHint: "次のヒント",
  technique: (name, rating) => `解法は「${name}」です（難易度 ${rating}）。`,
  reasoning: (name, reason) => `${name}: ${reason}`,
  applied: (cell, digit) => `${cell} に ${digit} を入れました。`,
  staleHint: "ヒントの後で盤面が変わったため、何も書き込みませんでした。もう一度ヒントを表示してください。",
  cannotApply: (cell, digit) =>
    `${cell} は数式があるか結合されているため、変更しませんでした。入る数字は ${digit} です。`,

  stepColumns: ["#", "解法", "難易度", "考え方"],
  pathSummary: (steps, level, rating) => `${level}（難易度 ${rating}）、全 ${steps} 手`,
  explained: (sheet, summary) => `すべての手順をシート「${sheet}」に書き出しました。${summary}です。`,
  nothingToExplain: "すべてのマスが埋まっているため、解説する手順はありません。",

  columnHeadings: ["問題", "解答", "判定", "難易度"],
  shortVerdicts: { unique: "解は 1 つ", multiple: "解が複数", none: "解なし" },
  notAColumn: (range) =>
    `${range} は 2 列以上あります。1 セルに 1 問ずつ入った列を、1 列だけ選択してください。`,
  tooManyRows: (range, most) => `${range} は長すぎます。一度に選択できるのは ${number(most)} 行までです。`,
  onSheet: (name) => `シート「${name}」`,
  columnDone: (where, { unique, multiple, none, bad }, rows) =>
    `結果を書き込みました（${where}）。` +
    [
      `解が 1 つ: ${number(unique)} 問`,
      multiple > 0 && `解が複数: ${number(multiple)} 問${inRows(rows("multiple"), multiple)}`,
      none > 0 && `解なし: ${number(none)} 問${inRows(rows("none"), none)}`,
      bad > 0 && `エラー: ${number(bad)} 行${inRows(rows("bad"), bad)}`,
    ]
      .filter(Boolean)
      .join("、") +
    "。",

  pane: {
    level: "難易度",
    newSheet: "新しい数独シート",
    newEmpty: "空のシート",
    solve: "解く",
    hint: "ヒント",
    check: "答え合わせ",
    explainAll: "すべて解説",
    clearMarks: "印を消す",
    pasteTitle: "問題を貼り付ける・開く",
    pasteLabel: "1 問でも複数でも（1 行・罫線付き）",
    pasteNote:
      "空欄は 0、ピリオド、ハイフンなどで表せます。共有リンクや、SudokuPad、f-puzzles のリンクも使えます。",
    paste: "テキストを読み込む",
    symmetry: "数字の配置の対称性",
    symmetries: {
      rotational: "点対称",
      "quarter-turn": "90 度回転対称",
      mirror: "左右対称",
      diagonal: "対角線対称",
      none: "なし",
    },
    newHere: "このシートに新しい問題",
    columnTitle: "列の問題をまとめて解く",
    columnNote: "1 セルに 1 問ずつ入った列を、10 万行まで選択してください。結果は右隣に書き込みます。",
    ratesColumn: "難易度も求める",
    solveColumn: "選択した列を解く",
  },
};

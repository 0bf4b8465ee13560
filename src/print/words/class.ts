// What is said about a class's list, its pack and its marks.
import { all, number } from "../../common/words/parts";
import { translated } from "../../common/words/translated";

type Result = "right" | "wrong" | "unfinished";

const count = (amount: number, one: string): string => `${number(amount)} ${one}${amount === 1 ? "" : "s"}`;
const JA_RESULTS = { right: "正解", wrong: "まちがい", unfinished: "未完成" };

const en = {
  pupil: (place: number): string => `Pupil ${place}`,
  packFile: "Class pack",
  pupilsFolder: "Pupils",
  allFile: "All pupils",
  keyFile: "Key",
  made: (code: string, pupils: number, days: number, perDay: number): string =>
    `Set ${code} has ${count(perDay, "puzzle")} a day for ${count(days, "day")}, for ${count(pupils, "pupil")}: a workbook for each, one PDF of all, and the key.`,
  keepKey: "Keep the key: when you mark, it names those who have not handed in.",
  extent: (pupils: number, pages: number): string =>
    `${count(pupils, "workbook")}, ${count(pages, "page")} to print, and the key`,
  groupLevels: (groups: readonly (readonly [string, string])[]): string =>
    `Groups: ${groups.map(([group, level]) => `${group} (${level.toLowerCase()})`).join(", ")}.`,
  printedAs: (name: string, label: string): string =>
    `The PDF’s fonts cannot show “${name}”, so its pages say “${label}”; the workbook has the name.`,
  score: { sheet: "Score", title: "My score", right: "Right", outOf: "Out of", total: "Total" },

  marks: {
    sheet: "Marks",
    title: (title: string, code: string): string => `Marks: ${title} (set ${code})`,
    pupil: "Pupil",
    group: "Group",
    puzzles: "Puzzles",
    results: { right: "Right", wrong: "Wrong", unfinished: "Unfinished" },
    counted: (puzzles: number, result: Result): string => `${puzzles} ${result}`,
    absent: "Not handed in",
    chart: "Puzzles by day",
    wrongCells: "Cells that are wrong",
    wrong: (cells: readonly string[]): string => `Wrong: ${cells.join(", ")}.`,
    changed: (cells: readonly string[]): string => `Givens that were changed: ${cells.join(", ")}.`,
    unmarkedFiles: "Files that were not marked",
    marked: (handedIn: number, pupils: number, right: number, wrong: number, unfinished: number): string =>
      `Marked ${number(handedIn)} of ${count(pupils, "pupil")}: ${count(right, "puzzle")} right, ${number(wrong)} wrong and ${number(unfinished)} unfinished.`,
    allIn: "Everyone has handed in.",
    notIn: (names: string[]): string => `Not handed in: ${all(names)}.`,
    addKey: "To see their names, add the pack’s key to the files.",
    nothing: "None of these files is a pupil’s workbook that can be marked.",
    notMarked: (file: string, why: string): string => `“${file}” was not marked. ${why}`,
    moreFiles: (files: number): string => `Nor ${files === 1 ? "was" : "were"} ${count(files, "more file")}.`,
    onSheet: (sheet: string): string => `The marks are on the new sheet “${sheet}”.`,
  },
  unmarked: {
    stranger: "It is not a workbook from a class pack, or it is damaged.",
    edited: "Its hidden sheet, which says what was set, has been changed.",
    newer: "It is from a newer Cell Puzzles.",
    otherPack: (code: string): string =>
      `It is from another pack, set ${code}. Mark it with that pack’s files.`,
    duplicate: (file: string): string =>
      `It is a duplicate of “${file}”, which has at least as much work in it.`,
  },
  errors: {
    noPupils: "The class list has no names. Give a name on each line, and after it a group if you want one.",
    tooManyPupils: (found: number, most: number): string =>
      `A class list has up to ${number(most)} pupils, and this one has ${number(found)}.`,
    largePack: (found: number, most: number): string =>
      `A pack holds up to ${number(most)} puzzles, and this one would have ${number(found)}. Ask for fewer days, or fewer puzzles a day.`,
    at: (line: number, cause: string): string => `Line ${line} of the list: ${cause}`,
    tooManyCells: (address: string): string =>
      `${address} is too large for a class list. Select only the names and their groups.`,
    noName: "There is no name.",
    longName: (most: number): string => `A name can have up to ${most} characters.`,
  },

  form: {
    jobs: { label: "What to print", pack: "Class pack", mark: "Marking" },
    list: "Class list",
    listHint: "A name on each line, and after a comma a group if you want. Names stay on this device.",
    chooseList: "Choose a list",
    useSelection: "Use the selected cells",
    taken: (pupils: number): string => `The list has ${count(pupils, "pupil")}.`,
    level: "Level",
    levelOf: (group: string): string => `Level of ${group}`,
    days: "Days",
    perDay: "Puzzles a day",
    save: "Save the pack",
    saveNote: "One .zip has a workbook for each pupil, a PDF of all to print, and the key.",
    listAgain: "Names never travel in an address, so paste the class list on that page, or choose its file.",
    copyList: "Copy the class list",
    copyByHand: "Excel did not let the pane copy it. Select the text under “Class list”, and copy that.",
    copied: "The class list is copied.",
    listWanted: "Names never travel in an address. Paste the class list below, or choose its file.",
    chooseReturned: "Choose the workbooks",
    dropReturned: "or drop them here, all at once",
    markNote:
      "Each pupil’s cells are checked by the rules. The files may have been renamed, or saved by another program.",
  },
};

export const classWords = /* @__PURE__ */ translated(en, {
  pupil: (place) => `名簿 ${place} 番`,
  packFile: "クラスの課題",
  pupilsFolder: "配布用",
  allFile: "全員分",
  keyFile: "解答",
  made: (code, pupils, days, perDay) =>
    `セット ${code} は、${number(pupils)} 人に 1 日 ${perDay} 問ずつ ${days} 日分です。1 人に 1 つのブック、全員分の PDF、解答があります。`,
  keepKey: "解答のファイルは残しておいてください。採点のとき、未提出の人の名前がわかります。",
  extent: (pupils, pages) => `ブック ${number(pupils)} 個、印刷用 ${number(pages)} ページ、解答`,
  groupLevels: (groups) => `グループ：${groups.map(([group, level]) => `${group}（${level}）`).join("、")}。`,
  printedAs: (name, label) =>
    `PDF のフォントでは「${name}」を表示できないため、「${label}」と印刷します。ブックには名前が入ります。`,
  score: { sheet: "得点", title: "わたしの得点", right: "正解", outOf: "問題数", total: "合計" },

  marks: {
    sheet: "採点結果",
    title: (title, code) => `採点結果：${title}（セット ${code}）`,
    pupil: "名前",
    group: "グループ",
    puzzles: "問題数",
    results: JA_RESULTS,
    counted: (puzzles, result) => `${JA_RESULTS[result]} ${puzzles}`,
    absent: "未提出",
    chart: "日ごとの結果",
    wrongCells: "まちがっているセル",
    wrong: (cells) => `まちがい：${cells.join("、")}。`,
    changed: (cells) => `書き換えられた最初の数字：${cells.join("、")}。`,
    unmarkedFiles: "採点しなかったファイル",
    marked: (handedIn, pupils, right, wrong, unfinished) =>
      `${number(pupils)} 人中 ${number(handedIn)} 人を採点しました。正解 ${number(right)} 問、まちがい ${number(wrong)} 問、未完成 ${number(unfinished)} 問です。`,
    allIn: "全員が提出しています。",
    notIn: (names) => `未提出：${names.join("、")}。`,
    addKey: "名前を表示するには、解答の PDF も一緒に選んでください。",
    nothing: "採点できる提出ブックがありません。",
    notMarked: (file, why) => `「${file}」は採点していません。${why}`,
    moreFiles: (files) => `ほかに ${number(files)} 個のファイルも採点していません。`,
    onSheet: (sheet) => `採点結果は新しいシート「${sheet}」にあります。`,
  },
  unmarked: {
    stranger: "クラスの課題のブックではないか、壊れています。",
    edited: "課題の内容を記録した非表示のシートが書き換えられています。",
    newer: "新しい Cell Puzzles で作られたものです。",
    otherPack: (code) => `別の課題（セット ${code}）のものです。その課題のファイルと一緒に採点してください。`,
    duplicate: (file) => `「${file}」と重複しています。記入の多いほうを採点しました。`,
  },
  errors: {
    noPupils: "名簿に名前がありません。1 行に 1 人ずつ名前を書き、必要ならその後にグループを書いてください。",
    tooManyPupils: (found, most) => `名簿は ${number(most)} 人までです。この名簿は ${number(found)} 人です。`,
    largePack: (found, most) =>
      `課題は全部で ${number(most)} 問までです。この設定では ${number(found)} 問になります。日数か 1 日の問題数を減らしてください。`,
    at: (line, cause) => `名簿の ${line} 行目：${cause}`,
    tooManyCells: (address) =>
      `${address} は名簿には大きすぎます。名前とグループの列だけを選択してください。`,
    noName: "名前がありません。",
    longName: (most) => `名前は ${most} 文字までです。`,
  },

  form: {
    jobs: { label: "印刷するもの", pack: "クラスの課題", mark: "採点" },
    list: "名簿",
    listHint: "1 行に 1 人ずつ。グループはカンマの後に書けます。名前はこの端末の外に出ません。",
    chooseList: "名簿を選ぶ",
    useSelection: "選択したセルを使う",
    taken: (pupils) => `名簿は ${number(pupils)} 人です。`,
    level: "難易度",
    levelOf: (group) => `${group} の難易度`,
    days: "日数",
    perDay: "1 日の問題数",
    save: "課題を保存",
    saveNote: "1 人に 1 つのブック、印刷用の全員分の PDF、解答を、1 つの .zip にまとめます。",
    listAgain: "名前はアドレスに載せないため、そのページで名簿を貼り付けるか、ファイルを選んでください。",
    copyList: "名簿をコピー",
    copyByHand: "コピーできませんでした。「名簿」の欄の文字を選択してコピーしてください。",
    copied: "名簿をコピーしました。",
    listWanted: "名前はアドレスに載せません。下に名簿を貼り付けるか、ファイルを選んでください。",
    chooseReturned: "提出されたブックを選ぶ",
    dropReturned: "または、まとめてここにドロップ",
    markNote:
      "記入されたセルをルールに照らして採点します。名前を変えたファイルや、別のソフトで保存したファイルも使えます。",
  },
});

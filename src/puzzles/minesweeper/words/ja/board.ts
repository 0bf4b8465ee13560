import { MAX_SIDE, MIN_SIDE } from "../../engine/board";
import type { BoardFileFault } from "../../engine/files/faults";
import type { minesweeperBoard as english } from "../en/board";
import { number } from "../../../../common/words/parts";

const FIELDS = { width: "幅", height: "高さ", mines: "地雷の数" };

function fault(found: BoardFileFault): string {
  switch (found.cause) {
    case "empty":
      return "盤面が見つかりません。MBF、RAWVF、または地雷を *、安全なマスを . で書いた行を使ってください。";
    case "binary":
      return "このファイルは MBF でも UTF-8 のテキストでもありません。動画は RAWVF に変換し、テキストは UTF-8 で保存してください。";
    case "no-board":
      return "この RAWVF ファイルには「Board:」に続く行がありません。";
    case "no-mine":
      return "この盤面には地雷がありません。地雷は * で書いてください。";
    case "no-safe-cell":
      return "この盤面はすべてのマスが地雷です。";
    case "nothing-covered":
      return "この局面には開いていないマスがありません。開いていないマスは # で書いてください。";
    case "odd-hex":
      return "この MBF は 16 進数の桁数が奇数です。1 桁足りないか、余っています。";
    case "file-size":
      return `${found.megabytes} MB を超えているため、盤面として読めません。`;
    case "board-size":
      return `この盤面は ${number(found.width)}×${number(found.height)} です。各辺は ${MIN_SIDE}～${MAX_SIDE} マスにしてください。`;
    case "ragged":
      return `${found.row} 行目は ${found.found} マスですが、ほかの行は ${found.expected} マスです。`;
    case "symbol":
      return `${found.row} 行 ${found.column} 列の「${found.found}」は読み取れません。`;
    case "wrong-number":
      return `${found.row} 行 ${found.column} 列は ${found.found} ですが、周りの地雷は ${found.expected} 個です。途中の局面なら［確率と最善手］を使ってください。`;
    case "header":
      return `ヘッダーでは${FIELDS[found.field]}が ${found.expected} ですが、実際は ${found.found} です。`;
    case "mbf-length":
      return `この MBF は ${number(found.found)} バイトですが、ヘッダーによると ${number(found.expected)} バイトのはずです。`;
    case "mine-outside":
      return `${found.row} 行 ${found.column} 列の地雷は盤面の外です。`;
    case "mine-twice":
      return `${found.row} 行 ${found.column} 列の地雷が重複しています。`;
  }
}

export const minesweeperBoard: typeof english = {
  title: "マインスイーパ",
  grid: (width, height) => `地雷原（${width}×${height}）`,
  keys: "矢印キーで移動します。Space でマスを開くか数字の周りを一括で開き、F で旗を立て、F2 でやり直します。",
  tiles: {
    covered: "未開",
    flag: "旗",
    mine: "地雷",
    hit: "踏んだ地雷",
    "wrong-flag": "間違った旗",
    empty: "空き",
  },
  highlights: {
    safe: "安全",
    guess: "推測",
    number: "推理の根拠",
    mine: "地雷と確定",
    start: "ここから開始",
    played: "打った手",
  },
  cell: (parts) => parts.filter(Boolean).join("、"),
  minesLeft: "残りの地雷",
  seconds: "秒",
  faces: { ready: "やり直す", playing: "やり直す", won: "クリア。やり直す", lost: "失敗。やり直す" },
  pause: "一時停止",
  resume: "再開",
  tapsFlag: "クリックやタップで旗を立てる",
  startHere: "緑のマスは安全です。そこから始めてください。",
  unflag: "先に旗を外してください。",
  won: ({ seconds, threeBV, perSecond, efficiency }) =>
    `${seconds.toFixed(2)} 秒でクリアしました。3BV ${threeBV}、${perSecond?.toFixed(2) ?? "–"} 3BV/s、効率 ${Math.round(100 * efficiency)}%。`,
  lost: "赤いマスの地雷を踏みました。",

  hint: "ヒント",
  odds: "確率",
  takeBack: "一手戻す",
  retry: "同じ盤面に再挑戦",
  reasoning: "推理",

  replay: {
    title: "リプレイ",
    position: (move, moves, seconds) => `${number(moves)} 手中 ${number(move)} 手目（${seconds} 秒）`,
    play: "再生",
    stop: "停止",
    previous: "前の手",
    next: "次の手",
    judging: "手を調べています…",
    notJudged: "手を調べられませんでした。",
    noRisk: "すべて確実に安全な手でした。",
    risks: (guesses, missed) =>
      `安全な手がない局面での推測（◆）は ${guesses} 回、安全な手の見落とし（▲）は ${missed} 回です。`,
    guess: (move, cell, risk) => `${move} 手目: ${cell} は推測で、危険度は ${risk} でした。`,
    missed: (move, cell, risk, safe) =>
      `${move} 手目: ${cell} の危険度は ${risk} でしたが、${safe} は安全でした。`,
  },

  statistics: {
    title: "成績",
    board: "盤面",
    daily: "今日の盤面",
    custom: (width, height, count) => `${width}×${height}・地雷 ${number(count)} 個`,
    figures: {
      games: "ゲーム数",
      wins: "クリア数",
      winRate: "クリア率",
      streak: "連勝",
      bestStreak: "最多連勝",
      bestTime: "ベスト（秒）",
      medianTime: "中央値（秒）",
      bestSpeed: "最高 3BV/s",
      medianSpeed: "3BV/s 中央値",
    },
    none: "このデバイスで終えたゲームはまだありません。",
    note: "このデバイスに保存されます。タイムは、初めての盤面をヒント・確率・一手戻しなしでクリアしたときだけ記録されます。",
    unavailable: "このデバイスには成績を保存できないため、ページを閉じると消えます。",
    unreadable:
      "このデバイスの成績を読み取れないため、そのまま残しています。新しいゲームの成績はページを閉じると消えます。",
    toSheet: "シートに書き出す",
    sheetName: "マインスイーパの成績",
    written: (sheet) => `成績をシート「${sheet}」に書き出しました。`,
  },

  files: {
    kindsRead: "盤面は、MBF、RAWVF、テキスト、CSV、.xlsx、.xlsm から読み込めます。",
    title: "盤面の読み込みと保存",
    open: "ファイルを開く…",
    paste: "盤面、リンク、または局面",
    pasteNote:
      "盤面は MBF、RAWVF、または * と . の行です。局面は数字の行で、開いていないマスを #、旗を F で書きます。",
    play: "この盤面で遊ぶ",
    analyze: "確率と最善手",
    total: "局面の地雷の総数（旗を含む）",
    needsTotal: "盤面全体の地雷の数を入力してください。",
    badTotal: (most) => `地雷の数は 0～${number(most)} の整数にしてください。`,
    tooFewNeighbours: (cell) => `${cell} の数字に対して、周りの開いていないマスが足りません。`,
    nothingFits: (count) => `これらの数字に合うように ${number(count)} 個の地雷を置く方法はありません。`,
    onlyMines: "開いていないマスはすべて地雷です。",
    failed: "分析できませんでした。",
    copy: "盤面をコピー",
    copied: "盤面をテキストの行としてコピーしました。",
    save: "MBF で保存",
    saveNote: "ファイルが保存されない場合は、次のテキスト（同じ MBF の 16 進表記）をコピーしてください。",
    noMinesYet: "盤面の共有、コピー、保存は、最初の一手のあとにできます。",
    fault,
  },
};

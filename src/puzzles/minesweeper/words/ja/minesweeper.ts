import type { minesweeper as english } from "../en/minesweeper";

export const minesweeper: typeof english = {
  sheetName: "マインスイーパ",
  states: { ready: "開始前", playing: "プレイ中", paused: "一時停止", won: "クリア", lost: "失敗" },
  buttons: { takeBack: "一手戻す", flagInstead: "旗にする", flagAndClick: "旗＋操作変更" },
  howToPlay: {
    selection: "マスは選択すると開きます（矢印キーや右クリックでも）。旗は「旗」に切り替えてから立てます。",
    click: "クリックで開きます。旗は右クリックの［旗を立てる］か、「旗」に切り替えて立てます。",
  },
  open: "開く",
  flag: "旗",
  firstIsSafe: "最初のマスは必ず安全です。",
  startAt: (cell) => `地雷は配置済みです。${cell}（◎）から始めてください。`,
  wayBack: "↶ で前のゲームに戻れます。",
  ifClickIsMissed: "クリックが効かないときは、もう一度クリックするか Ctrl+Shift+Alt+E を押します。",
  isPaused: "一時停止中です。盤面をクリックすると再開します。",
  afterWin: "顔をクリックすると新しいゲームを始めます。",
  afterLoss: "「一手戻す」で続行、顔のクリックで新しいゲームです。",
  lostUnclicked:
    "クリックなしの選択で開きました。「旗にする」で旗に替えられます。「旗＋操作変更」なら、以後はクリックでだけ開きます。",
  goal: "地雷のないマスをすべて開いてください。",
  logicIsEnough: "地雷のないマスをすべて開いてください。この盤面は推測なしで解けます。",
  cleared: ({ time, threeBV, speed, efficiency }) =>
    `${time}でクリアしました。3BV ${threeBV}、${speed} 3BV/s、効率 ${efficiency}。`,
  seconds: (figure) => `${figure} 秒`,
  hitMine: (cell) => `${cell} は地雷でした。`,
  wrongFlags: (flags, chorded) =>
    `${flags.join("、")} の旗が誤りだったため、${chorded} のまとめ開きで開きました。`,

  started: (board, count) => `${board} で新しいゲームを始めました。地雷は ${count} 個です。`,
  sheetLeftAlone: (name) =>
    `シート「${name}」は変更または保護されているため、そのまま残し、新しいシートでゲームを始めました。`,
  settingSubjects: { width: "幅", height: "高さ", mines: "地雷の数" },
  badSetting: (setting, found, min, max) =>
    `${setting}が ${found} になっています。この盤面では ${min}～${max} の整数にしてください。`,
  tooDense: (count, width, height) =>
    `${width}×${height}・地雷 ${count} 個では、推測なしで解ける盤面が見つかりませんでした。通常の盤面で遊ぶか、${count > 1 ? "地雷を減らして" : "盤面を大きくして"}ください。`,
  notDeep: (count, width, height) =>
    `${width}×${height}・地雷 ${count} 個では、深い論理の盤面が見つかりませんでした。通常の盤面で遊ぶか、大きさや地雷の数を変えてください。`,
  useOrdinaryBoard: "通常の盤面で遊ぶ",
  gaveUp: "新しいゲームです。前のゲームに戻ることもできます。",
  bringBack: "前のゲームに戻る",
  broughtBack: "前のゲームに戻りました。",
  nothingToBringBack: "途中でやめたゲームはありません。",

  nowOpening: "マスを開くモードです。",
  nowFlagging: "旗を立てるモードです。",
  isOpen: (cell, count) => `${cell} は開いています。周りの地雷は ${count} 個です。`,
  isFlagged: (cell) => `${cell} には旗が立っています。旗のあるマスは開きません。`,
  isCovered: (cell) => `${cell} はまだ開いていません。`,
  selectionOpens:
    "マスは選択すると開きます。メニューやショートカットで旗を立てるには、操作方法を「クリックまたはキー」にしてください。",
  notClicked: (cell) =>
    `${cell} は選択されただけで、操作されていません。クリックしたのに効かなかった場合は、もう一度クリックするか Ctrl+Shift+Alt+E を押してください。`,
  controlNotClicked:
    "クリックが Excel から届きませんでした。ポインターを動かさずに、もう一度クリックしてください。",
  faceNotClicked:
    "顔のクリックが届きませんでした。もう一度クリックするか Ctrl+Shift+Alt+R を押してください。",
  wasNotClicked: "矢印キーや右クリックなど、クリックなしで選択されたため開きました。",
  flagInstead: "代わりに旗を立てる",
  flagAndClick: "旗を立てて、クリック操作にする",
  flaggedInstead: "一手戻して、地雷に旗を立てました。",
  nowClicks: "これからはクリックでだけマスが開きます。",
  gameIsOver: "このゲームは終了しています。［新しいゲーム］を押してください。",
  newBestTime: (board) => `${board}のベストタイムです。`,
  assisted: "手助けを使ったゲームは、ベストタイムに記録されません。",

  unflagFirst: "先に旗を外してください。",
  hintGoesOn: "続きは［ヒント］で。",
  hintTellsWhy: "理由は［ヒント］で。",
  takeBack: "一手戻す",
  takenBack: "一手戻しました。",
  nothingToTakeBack: "戻せるのは、地雷を開いた手だけです。",
  oddsLater: "確率はプレイ中に表示されます。",
  oddsOff: "確率を非表示にしました。",
  coachFailed: "この局面を分析できませんでした。",

  noGame:
    "このシートにはマインスイーパのゲームがありません。ゲームのシートに移動するか、［新しいゲーム］を押してください。",
  selectOneCell: (board) => `盤面（${board}）のマスを 1 つ選択してください。`,
  storedGame: (sheet) => `シート「${sheet}」のゲーム`,
  typedOver: (cell, text, to) =>
    `${cell} はゲームで使うセルのため、入力された「${text}」を ${to} に移しました。`,
  replaced: (cells) => `${cells} をゲームの盤面に戻しました。`,
  redrawn: "シートの表示が現在のゲームと違っていたため、正しい盤面を描き直しました。",
  notPlayed: "この操作は反映していません。",
  unknownCopy:
    "このシートはゲームのコピーですが、Excel は地雷の配置をコピーせず、セルからも配置がわかりません。元のシートで遊ぶか、［新しいゲーム］を押してください。",
  boardMoved: (board) =>
    `盤面が ${board} からずれているため、何も変更していません。行や列の挿入・削除を元に戻すか、新しいシートで続けてください。`,
  boardUndone:
    "このシートには大きさの違う以前の盤面が表示されているため、何も変更していません。元に戻した操作をやり直すか、最新のゲームを新しいシートで続けてください。",
  continueOnNewSheet: "新しいシートで続ける",
  continuesOn: (sheet) => `シート「${sheet}」でゲームを続けます。`,
  removeGame: "このシートからゲームを削除",
  removedFrom: (sheet) => `シート「${sheet}」からゲームを削除しました。セルはそのまま残してあります。`,

  newGame: "新しいゲーム",
  hint: "ヒント",
  board: "盤面",
  boards: {
    classic: "クラシック",
    beginner: "初級",
    intermediate: "中級",
    expert: "上級",
    custom: "カスタム",
  },
  boardWithSize: (name, width, height, count) => `${name}（${width}×${height}、地雷 ${count} 個）`,
  settings: { width: "幅", height: "高さ", mines: "地雷の数" },
  todaysBoard: "今日の盤面",
  intro: "ゲームは専用のシートで始まります。シートでも、ここに出る盤面でも遊べます。",
  figures: { time: "タイム", threeBV: "3BV", speed: "3BV/s", efficiency: "効率" },
  mode: "シートでのクリックの操作",
  showOdds: "確率を表示",
  options: "オプション",
  noGuess: "推測なし",
  noGuessNote: "最初のマスから、論理だけで最後まで解ける盤面にします。",
  deep: "深い論理の盤面",
  deepNote: "推測は不要ですが、数字 1 つや 2 つの比較だけでは解けない盤面にします。",
  preventPeeking: "のぞき見防止",
  preventPeekingNote: "地雷をセルに書き込まないので、数式バーから答えが見えません。",
  controls: "シートの操作方法",
  controlNames: { usual: "盤面の標準", selection: "選択で開く", click: "クリックまたはキー" },
  controlNotes: {
    usual: "クラシックは原作どおり選択で開きます。ほかの盤面はクリックかショートカットでだけ操作します。",
    selection: "マウス、タッチ、矢印キーのどれで選択しても、そのマスを操作します。",
    click:
      "矢印キーで安全に移動できます。クリックか右クリック メニューのほか、Ctrl+Shift+Alt+E で開き、Ctrl+Shift+Alt+F で旗を立てられます。",
  },
  chordNote: "周りに旗を立て終えた数字を選ぶと、残りの隣のマスがまとめて開きます。",
  openSelected: "マスを開く",
  flagSelected: "旗を立てる",
  newSheet: "別のシートで新しいゲーム",
};

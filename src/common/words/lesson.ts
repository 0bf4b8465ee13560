// What the viewer of a search says, whatever the puzzle.
import { number } from "./parts";
import { translated } from "./translated";

const en = {
  controls: "Controls",
  play: "Play",
  pause: "Pause",
  step: "Step",
  stepBack: "Step back",
  restart: "Start again",
  speed: "Speed",
  stepsASecond: (steps: number): string => `${number(steps)} ${steps === 1 ? "step" : "steps"} a second`,
  fullSpeed: "As fast as it goes",
  count: (name: string, count: number): string => `${name}: ${number(count)}`,
  depth: "Depth",
  code: "Code",
  leftOut: "left out",
  stack: "Stack",
  stackHint: "Newest call on top",
  moreCalls: (count: number): string => `and ${number(count)} more below`,
  chart: (tries: string): string => `Depth against ${tries.toLowerCase()}`,
  chartSummary: (deepest: number): string => `The deepest so far is ${deepest}.`,
  failed: "The search could not be run. Check the connection, and try again.",
  experiment: "Experiment",
  asWritten: "None: the whole code",
  race: {
    title: "Race",
    start: "Start the race",
    stop: "Stop",
    goOn: "Go on",
    time: (ms: number): string =>
      ms < 1000 ? `${number(Number(ms.toPrecision(2)))} ms` : `${(ms / 1000).toFixed(1)} s`,
    searching: "Searching…",
    found: "Found",
    none: "No solution",
  },
  sheet: {
    name: "Search",
    show: "Run it in cells",
    stop: "Stop drawing in cells",
    added: (name: string): string => `The search now runs on “${name}” too. Press Play or Step.`,
    changed: (cells: string): string =>
      `You changed ${cells}, so the search is no longer drawn on that sheet. What you entered is kept.`,
  },
};

const ja: typeof en = {
  controls: "操作",
  play: "再生",
  pause: "一時停止",
  step: "1 手進む",
  stepBack: "1 手戻る",
  restart: "最初から",
  speed: "速さ",
  stepsASecond: (steps) => `毎秒 ${number(steps)} 手`,
  fullSpeed: "全速力",
  count: (name, count) => `${name}: ${number(count)}`,
  depth: "深さ",
  code: "コード",
  leftOut: "省略中",
  stack: "スタック",
  stackHint: "実行中の呼び出し（上ほど新しい）",
  moreCalls: (count) => `この下にあと ${number(count)} 個`,
  chart: (tries) => `${tries}と深さ`,
  chartSummary: (deepest) => `これまでの最大の深さは ${deepest} です。`,
  failed: "探索を実行できませんでした。接続を確認して、もう一度お試しください。",
  experiment: "実験",
  asWritten: "なし（コードのまま）",
  race: {
    title: "競争",
    start: "競争を始める",
    stop: "止める",
    goOn: "続ける",
    time: (ms) =>
      ms < 1000 ? `${number(Number(ms.toPrecision(2)))} ミリ秒` : `${(ms / 1000).toFixed(1)} 秒`,
    searching: "探索中…",
    found: "見つかりました",
    none: "解なし",
  },
  sheet: {
    name: "探索",
    show: "セルの上で動かす",
    stop: "セルへの表示をやめる",
    added: (name) => `シート「${name}」でも探索が動きます。［再生］か［1 手進む］を押してください。`,
    changed: (cells) =>
      `${cells} が変更されたため、そのシートへの表示をやめました。入力した内容は残しています。`,
  },
};

export const lessonWords = translated(en, ja);
export type LessonWords = typeof en;

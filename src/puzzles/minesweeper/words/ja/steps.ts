import type { Contradiction, Count, ClueReading, Conclusion } from "../../engine/reasoning/conclusion";
import type { minesweeperSteps as english } from "../en/steps";
import { type NameCell, number } from "../../../../common/words/parts";

const MOST_NAMED = 8;

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("");

function list(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return `${names.join("、")} `;
  return `${names.slice(0, MOST_NAMED - 2).join("、")} など ${number(names.length)} マス`;
}

function step(told: Conclusion, nameCell: NameCell, previous?: Conclusion): string {
  const cells = (some: readonly number[]): string => list(some.map(nameCell));
  const label = ({ cell, shows }: ClueReading): string => `${nameCell(cell)} の ${shows}`;
  const named = (one: ClueReading): string => `${label(one)} `;
  const all = (numbers: readonly ClueReading[]): string => list(numbers.map(label));
  const areMines = (some: readonly number[]): string => `${cells(some)}は地雷です。`;
  const areSafe = (some: readonly number[]): string => `${cells(some)}は安全です。`;
  const conclusion = told.safe.length > 0 ? areSafe(told.safe) : areMines(told.mines);
  const reductions = (numbers: readonly ClueReading[]): string =>
    numbers
      .filter(({ mined }) => mined.length > 0)
      .map((one) => `${named(one)}は、地雷の ${cells(one.mined)}を引くと ${one.needs} です。`)
      .join("");

  const taken = ({ numbers, bound, take, apart }: Count): string => {
    if (numbers.length === 1) return `${all(numbers)}の周りに ${take} 個入ります。`;
    if (!apart) {
      return `${all(numbers)}の周りには、どう置いても${bound === "least" ? "最低" : "最大"} ${take} 個入ります。`;
    }
    const sum = numbers.length <= MOST_NAMED ? `${numbers.map(({ needs }) => needs).join(" + ")} = ` : "";
    return `${all(numbers)}は共通のマスがないので、周りに ${sum}${take} 個入ります。`;
  };
  const consequence = (inner: Conclusion): string => {
    if (inner.rule === "full") return `${named(inner.number)}により ${cells(inner.mines)}が地雷になります。`;
    const satisfied = inner.rule === "satisfied" ? `${named(inner.number)}が満たされ、` : "";
    return `${satisfied}${cells(inner.safe)}が安全になります。`;
  };
  const failure = (end: Contradiction): string => {
    if (end.kind !== "count") {
      const { mined, cells: room } = end.number;
      if (end.kind === "too-many") return `${named(end.number)}の周りの地雷が ${mined.length} 個になります。`;
      const most = mined.length + room.length;
      return `${named(end.number)}の周りに地雷を${most === 0 ? "" : ` ${most} 個しか`}置けません。`;
    }
    if (end.left < 0) return "地雷が総数を超えます。";
    return sentences(
      `残りの地雷は ${number(end.left)} 個ですが、`,
      end.numbers.length > 0 && taken(end),
      end.bound === "most" &&
        (end.elsewhere === 0
          ? "ほかに置けるマスはありません。"
          : `ほかに置けるのは ${number(end.elsewhere)} マスだけです。`),
    );
  };

  switch (told.rule) {
    case "full": {
      const { mined, safe } = told.number;
      const besides = mined.length + safe.length > 0 ? `、${cells([...mined, ...safe])}を除くと ` : " ";
      return `${reductions([told.number])}${named(told.number)}が接する未開のマスは${besides}${cells(told.mines)}だけなので、${areMines(told.mines)}`;
    }
    case "satisfied": {
      const { mined } = told.number;
      if (mined.length === 0) return `${nameCell(told.number.cell)} の周りに地雷はないので、${conclusion}`;
      const follows = mined.join() === previous?.mines.join();
      return `${follows ? "これ" : cells(mined)}で ${named(told.number)}が満たされるので、${conclusion}`;
    }
    case "pair": {
      const { larger, smaller, shared, pattern } = told;
      const opening = sentences(reductions([larger, smaller]), pattern && `${pattern} の定石です。`);
      if (told.mines.length === 0) {
        return sentences(
          opening,
          `${named(larger)}の地雷 ${larger.needs} 個は ${cells(shared)}の中にあり、どれも ${named(smaller)}にも接しています。`,
          `これで ${nameCell(smaller.cell)} が満たされるので、${conclusion}`,
        );
      }
      return sentences(
        opening,
        `${named(smaller)}により、${cells(shared)}の中の地雷は ${smaller.needs} 個までです。`,
        `${named(larger)}にはあと ${told.mines.length} 個必要なので、${areMines(told.mines)}`,
        told.safe.length > 0 && `共通のマスで ${nameCell(smaller.cell)} が満たされるので、${conclusion}`,
      );
    }
    case "wall":
      return sentences(
        reductions(told.numbers),
        `${cells(told.numbers.map(({ cell }) => cell))}は ${told.pattern} の定石です。`,
        "1 と 2 に共通する 2 マスには地雷が 1 個しか入らないので、",
        told.pattern === "1-2-1" ? "2 の両端の " : "それぞれの 2 の残りのマス ",
        `${areMines(told.mines)}これで両方の 1 が満たされるので、${conclusion}`,
      );
    case "known":
      return sentences(
        `数字だけから、印を付けた ${number(told.mines.length)} 個の地雷がわかります。`,
        told.safe.length > 0 && `また、${conclusion}`,
      );
    case "count":
      if (told.numbers.length === 0) {
        return told.bound === "least"
          ? `地雷の数を数えると、もう残っていないので、${conclusion}`
          : `地雷の数を数えると、残りは ${number(told.left)} 個でマスの数と同じなので、${conclusion}`;
      }
      return sentences(
        `地雷の数を数えると、残りは ${number(told.left)} 個です。`,
        reductions(told.numbers.length <= MOST_NAMED ? told.numbers : []),
        taken(told),
        told.bound === "least"
          ? `ほかのマスに回る地雷はないので、${conclusion}`
          : `残る ${told.elsewhere} 個はほかのマスの数と同じなので、${conclusion}`,
      );
    case "suppose":
      return sentences(
        told.safe.length > 0
          ? `${cells(told.safe)}が地雷だとします。`
          : `${cells(told.mines)}が安全だとします。`,
        ...told.steps.map(consequence),
        `すると、${failure(told.contradiction)}これは矛盾なので、${conclusion}`,
      );
    case "cases":
      return sentences(
        told.left !== undefined && `残りの地雷は ${number(told.left)} 個です。`,
        `${all(told.numbers)}を満たす置き方をすべて試すと、どの場合も ${conclusion}`,
      );
  }
}

export const minesweeperSteps: typeof english = {
  step,
  isSafe: (cell) => `${cell}（緑）は安全です。`,
  wasSafe: (cell) => `安全な手がありました。${cell}（緑）です。`,
  wasCertain: (cell) => `${cell} が地雷であることは推理できました。`,
  noSafeCell: "確実に安全なマスはありません。",
  tooLargeToCount: "局面が大きすぎて正確には計算できず、安全なマスは見つかりませんでした。",
  bestGuess: (cell, risk) => `最善の推測は ${cell}（オレンジ）で、危険度は ${risk} です。`,
  estimated: (percent) => `${percent}（推定）`,
  noSafeMove: "安全な手はありませんでした。",
  unsureOfSafeMove: "安全な手は見つかりませんでしたが、局面が大きすぎて正確には計算できていません。",
  goodGuess: (risk) => `危険度は ${risk} で、妥当な推測でした。`,
  betterGuess: (yours, cell, risk) => `選んだマスの危険度は ${yours}、${cell} なら ${risk} でした。`,
  exactOdds: "数字に接するマスに、地雷がある正確な確率を % で表示しています。",
  estimatedOdds: "局面が大きすぎて正確には計算できません。確率は推定値です。",
  farOdds: (cells, risk) => `数字から離れた ${number(cells)} マスは、どれも ${risk} です。`,
};

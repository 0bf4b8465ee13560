import { plainShape, type Shape } from "../../engine/shape";
import type { Escape, Proof, Step } from "../../engine/tutor/step";
import type { sudokuSteps as english } from "../en/steps";
import type { NameCell } from "../../../../common/words/parts";
import { groupMarks, isPlayersProof, jointsOf, pairsOf } from "../stepParts";
import { rulesBehind } from "../ruleSteps";
import { sudokuRules } from "./rules";
import { NAMES } from "./steps/names";
import { all, any, phrasesFor } from "./steps/phrases";
import { tellPlayersStep } from "./steps/players";
import { clueName, tellRule, tellRulePlaces } from "./steps/rules";
import { tellCage, tellLeftovers, tellRuleOf45 } from "./steps/variants";

/** The rules by which its cells bear on each other are recalled first. */
function reason(step: Step, nameCell: NameCell, shape: Shape = plainShape()): string {
  const rules = rulesBehind(step, shape).map((kind) => sudokuRules[kind].sentence(shape.size));
  return [...rules, argument(step, nameCell, shape)].join("");
}

function argument(step: Step, nameCell: NameCell, shape: Shape): string {
  const say = phrasesFor(step, nameCell, shape);
  const { unit, allOf, anyOf, group, tellChain, outcome, groups, notSeeing } = say;
  const [placed] = step.placements;

  function tellCases({ chains, unit: within }: Extract<Proof, { kind: "cases" }>): string {
    const starts = chains.map(([start]) => start);
    if (within !== undefined) {
      return `${unit(within)}で ${starts[0].digit} が入るのは ${anyOf(starts.map(({ cell }) => cell))} です。`;
    }
    return starts.every(({ holds }) => holds)
      ? `${nameCell(starts[0].cell)} は ${any(starts.map(({ digit }) => digit))} です。`
      : `${nameCell(starts[0].cell)} が ${starts[0].digit} かどうかで場合分けします。`;
  }

  function tellEscape(escape: Escape): string {
    switch (escape.type) {
      case 1:
        return `これを避けるには、${nameCell(escape.cell)} に別の数字が入るしかありません。`;
      case 2:
      case 5:
        return `これを避けるには、${anyOf(escape.cells)} が ${escape.digit} になるしかなく、${notSeeing(escape.digit)}`;
      case 3:
        return `これを避けるには、${anyOf(escape.cells)} が ${any(escape.extras)} になるしかありません。そのマスと ${allOf(escape.partners)} で、${unit(...step.units)}の ${all(escape.digits)} を使い切ります。`;
      case 6:
        return `${unit(...escape.units)}で ${escape.digit} が入るのは、これらのマスだけです。${anyOf(escape.cells)} が ${escape.digit} だと、両方がそうなり、残りの角と合わせてその形になってしまいます。`;
      case 4:
        return `${unit(escape.unit)}で ${escape.digit} が入るのは ${anyOf(escape.cells)} なので、もう一方のマスには、この形を崩す余分な候補が入ります。`;
    }
  }

  const { proof, cells } = step;
  if (isPlayersProof(proof)) return tellPlayersStep(step, proof, say);
  switch (proof.kind) {
    case "last-value":
      return `${unit(proof.unit)}で空いているのは ${nameCell(placed.cell)} だけなので、残りの数字 ${placed.digit} が入ります。`;
    case "hidden-single": {
      const blockers = cells.length > 0 && `${allOf(cells)} の ${placed.digit} `;
      const causes = [blockers, proof.needsEliminations && "これまでの除外"].filter(Boolean).join("と、");
      return `${unit(proof.unit)}で ${placed.digit} が入るのは ${nameCell(placed.cell)} だけです。ほかの空きマスには、${causes}により入りません。`;
    }
    case "naked-single": {
      const removed = proof.eliminatedDigits;
      const earlier = removed.length > 0 ? `${all(removed)} はこれまでに除外済みで、` : "";
      return `${nameCell(placed.cell)} に入るのは ${placed.digit} だけです。${earlier}ほかの数字はすべて、${shape.groups.length > 0 ? "このマスに影響するマス" : `同じ${groups}`}のどこかにあります。`;
    }
    case "intersection": {
      const confined = `${unit(proof.base)}で ${proof.digit} が入るのは ${anyOf(cells)} だけなので、${unit(proof.cover)}のほかのマスに ${proof.digit} は入りません。`;
      return proof.singleIn === undefined
        ? confined + outcome
        : `${confined}すると、${unit(proof.singleIn)}で ${placed.digit} が入るのは ${nameCell(placed.cell)} だけになります。`;
    }
    case "naked-set":
      return `${allOf(cells)} の候補は ${all(proof.digits)} だけなので、${unit(proof.unit)}では、これらの数字をこの ${cells.length} マスで使い切ります。${outcome}`;
    case "hidden-set": {
      const confined = `${unit(proof.unit)}で ${all(proof.digits)} が入るのは ${allOf(cells)} だけなので、この ${cells.length} マスにほかの数字は入りません。`;
      return placed
        ? `${confined}すると、${placed.digit} が入るのは ${nameCell(placed.cell)} だけになります。`
        : confined + outcome;
    }
    case "fish":
      return `${unit(...proof.bases)}で ${proof.digit} が入るのは、${unit(...proof.covers)}と交わるマスだけです。どの${proof.bases[0] < shape.size ? "行" : "列"}にも ${proof.digit} が 1 つ必要なので、交わる側の ${proof.digit} はそこで使い切ります。${outcome}`;
    case "strong-links": {
      const { digit, links, closed } = proof;
      const places = links.map(
        ({ unit: within, from, to }) => `${unit(within)}では ${group(from)} か ${group(to)}`,
      );
      const joints = jointsOf(links, closed).map((ends) => all(ends.map(group)));
      const ends = any([links[0].from, links[links.length - 1].to].map(group));
      const upshot = closed ? "これで輪になるため、どの組も片方が" : `そのため ${ends} が`;
      return `${digit} が入るのは、${places.join("、")} です。${joints.join("、")} は${joints.length > 1 ? "、それぞれ" : ""}同時には ${digit} になれません。${upshot} ${digit} で、その両方と${groups}のいずれかを共有するマスに ${digit} は入りません。${outcome}`;
    }
    case "wing": {
      const { digit, pivot, pincers } = proof;
      const held = step.candidates.filter(({ cell }) => cell === pivot).map((mark) => mark.digit);
      const cases = pincers.map((pincer) => `${pincer.digit} なら ${nameCell(pincer.cell)} が ${digit}`);
      const holders = [...(held.includes(digit) ? [pivot] : []), ...pincers.map(({ cell }) => cell)];
      return `${nameCell(pivot)} は ${any(held)} です。${cases.join("、")} になります。どの場合も ${anyOf(holders)} が ${digit} なので、${notSeeing(digit)}${outcome}`;
    }
    case "set-wing": {
      const { digit, shared, pivot, set, digits } = proof;
      const holders = step.candidates.filter((mark) => mark.digit === digit).map(({ cell }) => cell);
      return `${nameCell(pivot)} は ${digit} か ${shared} です。${shared} なら、${allOf(set)} の候補は ${all(digits)} だけになり、そのすべてを使います。どちらの場合も ${anyOf(holders)} が ${digit} なので、${notSeeing(digit)}${outcome}`;
    }
    case "locked-wing":
      return `${allOf(cells)} の候補は ${all(proof.digits)} だけで、同じ数字は 2 回使えないため、どの数字も 1 回ずつ入ります。ある数字が入りうるマスのどれとも${groups}のいずれかを共有するマスに、その数字は入りません。${outcome}`;
    case "unique-loop":
      return `${allOf(cells)} が ${all(proof.digits)} だけで埋まると、2 つの数字を入れ替えられるため、解が 2 つできてしまいます。${tellEscape(proof.escape)}${outcome}`;
    case "bug": {
      const extras = groupMarks(proof.extras).map((extra) => `${allOf(extra.cells)} の ${all(extra.digits)}`);
      const grave = `${extras.join("、")} がなければ、どの空きマスも候補が 2 つ、どの候補も${groups}に 2 か所ずつになります。この形では、解が 1 つに決まりません。`;
      if (proof.escape.type !== 1) return grave + tellEscape(proof.escape) + outcome;
      return placed ? grave + outcome : `${grave}このマスには、そのどれかが入ります。${outcome}`;
    }
    case "chain":
      return `${tellChain(proof.chain)}これは仮定と矛盾します。${outcome}`;
    case "loop": {
      const pairs = pairsOf(proof.chain).map((pair) => `${anyOf(pair.cells)} が ${pair.digit}`);
      return `${tellChain(proof.chain)}これで輪になるため、以上はすべて成り立つか、すべて成り立たないかのどちらかです。どちらの場合も、${pairs.join("、")} です。${outcome}`;
    }
    case "contradiction": {
      const { cell, digit } = proof.chain[proof.chain.length - 1];
      return `${tellChain(proof.chain)}${nameCell(cell)} が ${digit} であり、かつ ${digit} でないことになり、矛盾します。${outcome}`;
    }
    case "cases": {
      const cases = proof.chains.map((chain, index) => `【場合 ${index + 1}】${tellChain(chain)}`);
      return `${tellCases(proof)}${cases.join("")}どの場合も結論は同じです。${outcome}`;
    }
    case "common-peer":
      return `${unit(proof.unit)}で ${proof.digit} が入るのは ${anyOf(cells)} だけなので、${notSeeing(proof.digit)}${outcome}`;
    case "cage":
    case "cage-digit":
    case "cage-claim":
      return tellCage(step, proof, say);
    case "rule-of-45":
      return tellRuleOf45(step, proof, say);
    case "leftovers":
      return tellLeftovers(step, proof, say);
    case "rule":
    case "rule-digit":
      return tellRule(step, proof, say, shape.size);
    case "rule-places":
      return tellRulePlaces(step, proof, say);
    case "trial":
      return `ここでは、ヒントで扱うどの解法も使えません。${nameCell(placed.cell)} の候補は ${all(proof.digits)} で、仮置きして試すと ${placed.digit} だとわかります。`;
  }
}

export const sudokuSteps: typeof english = {
  where(step, nameCell, shape = plainShape()) {
    const { units, digit, cage } = step.focus;
    const say = phrasesFor(step, nameCell, shape);
    if ("rule" in step.proof) return `${clueName(step, step.proof.rule, say)}に注目してください。`;
    const places = cage ? `${nameCell(cage[0])} のケージ` : say.unit(...units);
    return `${places}${digit === undefined ? "" : `で、${digit} が入るマス`}に注目してください。`;
  },
  name({ technique, proof, units }) {
    if ("rule" in proof) return `${sudokuRules[proof.rule.kind].name}：${NAMES[technique]}`;
    if (proof.kind === "rule-of-45") return NAMES[technique].replace("45", `${proof.total / units.length}`);
    if (proof.kind === "finned-fish" && proof.sashimi)
      return NAMES[technique].replace("フィン付き", "サシミ");
    return "escape" in proof ? `${NAMES[technique]} タイプ ${proof.escape.type}` : NAMES[technique];
  },
  reason,
  techniques: NAMES,
};

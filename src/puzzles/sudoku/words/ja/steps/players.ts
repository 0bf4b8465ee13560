// The steps that players know by name, beyond those on which ratings rest.

import type { Step } from "../../../engine/tutor/step";
import { digitsOfMarks, type PlayersProof, type ProofOf } from "../../stepParts";
import { all, any, type Phrases } from "./phrases";

export function tellPlayersStep(step: Step, proof: PlayersProof, say: Phrases): string {
  return argumentOf(step, proof, say) + say.outcome;
}

function argumentOf(step: Step, proof: PlayersProof, say: Phrases): string {
  const { nameCell, unit, allOf, anyOf, is, groups } = say;
  const { cells } = step;
  switch (proof.kind) {
    case "finned-fish": {
      const { digit, bases, covers, fins } = proof;
      return `${unit(...bases)}で ${digit} が入るのは、${unit(...covers)}と交わるマスか、フィンの ${allOf(fins)} だけです。フィンが ${digit} でなければ、交わる側の ${digit} はそこで使い切ります。どちらの場合も、交わる側にあって、すべてのフィンと${groups}のいずれかを共有するほかのマスに ${digit} は入りません。`;
    }
    case "colouring": {
      const { digit, colours, clash } = proof;
      const upshot =
        clash.length > 0
          ? `同じ色の ${allOf(clash)} は同時に ${digit} になれないため、この色に ${digit} は入りません。`
          : `両方の色と${groups}のいずれかを共有するマスに ${digit} は入りません。`;
      return `${digit} の入る場所が 2 か所だけの組をたどり、交互に色を塗ります。${allOf(colours[0])} が一方の色、${allOf(colours[1])} がもう一方の色で、どちらかの色のマスはすべて ${digit} です。${upshot}`;
    }
    case "remote-pair":
      return `${allOf(cells)} はどれも ${any(proof.digits)} で、この順につながっているため、2 つの数字が交互に入ります。奇数歩離れた 2 つのマスの両方と${groups}のいずれかを共有するマスには、どちらの数字も入りません。`;
    case "w-wing": {
      const { digit, bridge, ends, through } = proof;
      return `${allOf(ends)} は、どちらも ${digit} か ${bridge} です。${unit(proof.unit)}で ${bridge} が入るのは ${anyOf(through)} で、前者なら ${nameCell(ends[0])} が、後者なら ${nameCell(ends[1])} が ${digit} になります。${say.notSeeing(digit)}`;
    }
    case "hidden-rectangle": {
      const { digits, digit, corner, opposite } = proof;
      const [{ digit: other }] = step.eliminations;
      const sides = cells.filter((cell) => cell !== corner && cell !== opposite);
      return `${allOf(cells)} が ${all(digits)} だけで埋まると、2 つの数字を入れ替えられるため、解が 2 つできてしまいます。${unit(...step.units)}で ${digit} が入るのは、これらのマスだけです。${nameCell(opposite)} が ${other} だと、${allOf(sides)} が ${digit}、${nameCell(corner)} が ${other} になり、まさにその形になります。`;
    }
    case "alternating": {
      const [first, last] = [proof.chain[0], proof.chain[proof.chain.length - 1]];
      const upshot =
        first.cell === last.cell && first.digit === last.digit
          ? `これは仮定と矛盾するため、${is(first)} です。`
          : `つまり「${is(first)}」と「${is(last)}」の少なくとも一方が成り立ち、どちらとも両立しない候補は消えます。`;
      return say.tellChain(proof.chain) + upshot;
    }
    case "almost-locked-sets":
      return tellSets(step, proof, say);
    case "sue-de-coq": {
      const { core, sides } = proof;
      const partners = sides.map(
        (side) => `${unit(side.unit)}の ${allOf(side.cells)} の候補は ${all(side.digits)} です。`,
      );
      const used = sides.map((side) => `${unit(side.unit)}の ${all(side.used)} `);
      return `${allOf(core.cells)} の候補は ${all(core.digits)} です。${partners.join("")}この ${cells.length} マスを埋めるのにちょうど足りるだけなので、${used.join("と、")}はここで使い切ります。`;
    }
  }
}

function tellSets(step: Step, { sets, linking }: ProofOf<"almost-locked-sets">, say: Phrases): string {
  const names = sets.map(({ cells }) => say.group(cells));
  const contents = sets.map(({ digits }, at) => `${names[at]} の候補は ${all(digits)} です。`);
  const opening = `${contents.join("")}どの組も候補がマスの数より 1 つ多いだけなので、使わずに済む数字は 1 つだけです。`;
  const seeing = `すべてと${say.groups}のいずれかを共有するマスに、その数字は入りません。`;
  if (sets.length === 2 && linking.length === 2) {
    return `${opening}${all(linking)} は、それぞれ片方の組にしか入らないため、各組がその一方と、残りの数字すべてを使います。ある数字が入りうる場所の${seeing}`;
  }
  const links =
    sets.length === 2
      ? `${linking[0]} は片方の組にしか入らないため、どちらかの組は残りの数字をすべて使います。`
      : `${names[1]} には ${any(linking)} が入ります。前者なら ${names[0]} が、後者なら ${names[2]} がその数字を使えず、残りの数字をすべて使います。`;
  return `${opening}${links}${all(digitsOfMarks(step.eliminations))} は両方の組にあるので、両方の組でその数字が入りうる場所の${seeing}`;
}

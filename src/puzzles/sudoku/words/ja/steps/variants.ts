// The steps of killers and jigsaws.

import type { Step } from "../../../engine/tutor/step";
import { equation, MOST_COMBINATIONS, type ProofOf } from "../../stepParts";
import { any, type Phrases } from "./phrases";

export function tellCage(
  { cells }: Step,
  proof: ProofOf<"cage" | "cage-digit" | "cage-claim">,
  say: Phrases,
): string {
  const { cage, left, combinations } = proof;
  const name = `${say.nameCell(cage.cells[0])} のケージ（合計 ${cage.sum}）`;
  const isUntouched = cells.length === cage.cells.length;
  if (cells.length === 1) {
    const rest = isUntouched
      ? "は 1 マスだけです"
      : `の空きは 1 マスで、ほかの数字の合計は ${cage.sum - left} です`;
    return `${name}${rest}。${say.outcome}`;
  }
  const needs = `${name}は、${say.allOf(cells)} で${isUntouched ? "" : "残りの"} ${left} を作ります。`;
  const ways =
    combinations.length > MOST_COMBINATIONS
      ? `${combinations.length} 通りの組み合わせ`
      : `${any(combinations.map((digits) => digits.join("+")))} `;
  const unfit = "どの埋め方にも合わない候補は消えます。";
  switch (proof.kind) {
    case "cage":
      return proof.basis === "sum"
        ? `${needs}ケージの中で同じ数字は使えないため、作り方は ${ways}だけです。${say.outcome}`
        : `${needs}今の候補で作れるのは ${ways}だけで、${unfit}${say.outcome}`;
    case "cage-digit":
      return `${needs}今の候補で作れるのは ${ways}だけなので、このケージには必ず ${proof.digit} が入ります。ケージ内でその数字が入りうるマスを見ると、${say.notSeeing(proof.digit)}${say.outcome}`;
    case "cage-claim":
      return `${needs}${say.unit(proof.unit)}で ${proof.digit} が入るのは、このケージの中だけです。すると作り方は ${ways}だけになり、${unfit}${say.outcome}`;
  }
}

export function tellRuleOf45({ cells, units }: Step, proof: ProofOf<"rule-of-45">, say: Phrases): string {
  const { total, cages, caged, innies, outies, left } = proof;
  const corners = say.allOf(cages.map((cage) => cage.cells[0]).sort((a, b) => a - b));
  const leftOver = [
    innies.length > 0 && `内側に ${say.allOf(innies)} が残り`,
    outies.length > 0 && `外側に ${say.allOf(outies)} がはみ出し`,
  ].filter(Boolean);
  const blanks = (among: number[]): number[] => among.filter((cell) => cells.includes(cell));
  const entered =
    cells.length < innies.length + outies.length
      ? `入っている数字を差し引くと、${equation(blanks(innies), blanks(outies), left, say.nameCell)} です。`
      : "";
  const unfit = cells.length > 1 ? "この式に合わない候補は消えます。" : "";
  return `${say.unit(...units)}の数字の合計は ${total} です。${corners} のケージの合計は ${caged} で、${leftOver.join("、")}ます。したがって、${equation(innies, outies, total - caged, say.nameCell)} です。${entered}${unfit}${say.outcome}`;
}

export function tellLeftovers({ placements }: Step, proof: ProofOf<"leftovers">, say: Phrases): string {
  const { lines, regions, innies, outies } = proof;
  const upshot =
    placements.length > 0
      ? `片方には ${placements[0].digit} があり、もう片方でそれに対応できるマスは 1 つだけです。`
      : "もう片方に対応する数字がない候補は消えます。";
  return `${say.unit(...lines)}に入る数字は、${say.unit(...regions)}に入る数字と同じです。重なるマスを除くと、${say.allOf(innies)} には、${say.allOf(outies)} と同じ数字が入ります。${upshot}${say.outcome}`;
}

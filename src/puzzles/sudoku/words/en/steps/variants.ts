// The steps of killers and jigsaws.

import type { Step } from "../../../engine/tutor/step";
import { equation, MOST_COMBINATIONS, type ProofOf } from "../../stepParts";
import { all, any, type Phrases } from "./phrases";

export function tellCage(
  { cells }: Step,
  proof: ProofOf<"cage" | "cage-digit" | "cage-claim">,
  say: Phrases,
): string {
  const { cage, left, combinations } = proof;
  const name = `The ${cage.sum} cage at ${say.nameCell(cage.cells[0])}`;
  const isUntouched = cells.length === cage.cells.length;
  if (cells.length === 1) {
    const rest = isUntouched
      ? "only one cell"
      : `one empty cell, and its other digits add up to ${cage.sum - left}`;
    return `${name} has ${rest}. ${say.outcome}`;
  }
  const needs = `${name} ${isUntouched ? "needs" : "still needs"} ${left} from ${say.allOf(cells)}.`;
  const ways =
    combinations.length > MOST_COMBINATIONS
      ? `${combinations.length} combinations`
      : any(combinations.map((digits) => digits.join("+")));
  switch (proof.kind) {
    case "cage":
      return proof.basis === "sum"
        ? `${needs} With no digit twice in the cage, that leaves only ${ways}. ${say.outcome}`
        : `${needs} Their candidates allow only ${ways}, and a candidate that fits none of the ways to fill the cage must go. ${say.outcome}`;
    case "cage-digit":
      return `${needs} Their candidates allow only ${ways}, so the cage must hold ${proof.digit}, and a cell that sees all its places there cannot. ${say.outcome}`;
    case "cage-claim":
      return `${needs} In ${say.unit(proof.unit)}, ${proof.digit} can only go in that cage. That leaves only ${ways}, and a candidate that fits none of the ways to fill the cage must go. ${say.outcome}`;
  }
}

export function tellRuleOf45({ cells, units }: Step, proof: ProofOf<"rule-of-45">, say: Phrases): string {
  const { total, cages, caged, innies, outies, left } = proof;
  const corners = say.allOf(cages.map((cage) => cage.cells[0]).sort((a, b) => a - b));
  const counted =
    cages.length > 1
      ? `The cages at ${corners} add up to ${caged}`
      : `The cage at ${corners} adds up to ${caged}`;
  const leftOver = [
    innies.length > 0 && `${cages.length > 1 ? "leave" : "leaves"} out ${say.allOf(innies)}`,
    outies.length > 0 && `${cages.length > 1 ? "stick" : "sticks"} out into ${say.allOf(outies)}`,
  ].filter((part) => part !== false);
  const blanks = (among: number[]): number[] => among.filter((cell) => cells.includes(cell));
  const entered =
    cells.length < innies.length + outies.length
      ? ` With the digits already there, ${equation(blanks(innies), blanks(outies), left, say.nameCell)}.`
      : "";
  const unfit = cells.length > 1 ? " A candidate that fits no way to make that must go." : "";
  return `The digits of ${say.unit(...units)} add up to ${total}. ${counted}, but ${all(leftOver)}. That makes ${equation(innies, outies, total - caged, say.nameCell)}.${entered}${unfit} ${say.outcome}`;
}

export function tellLeftovers({ placements }: Step, proof: ProofOf<"leftovers">, say: Phrases): string {
  const { lines, regions, innies, outies } = proof;
  const upshot =
    placements.length > 0
      ? `One side has ${placements[0].digit}, and the other has one place to match it.`
      : "A candidate on one side that the other cannot match must go.";
  return `The digits of ${say.unit(...lines)} are the same as those of ${say.unit(...regions)}. Take away the cells that they share, and ${say.allOf(innies)} must hold the same ${innies.length > 1 ? "digits" : "digit"} as ${say.allOf(outies)}. ${upshot} ${say.outcome}`;
}

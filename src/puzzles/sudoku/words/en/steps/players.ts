// The steps that players know by name, beyond those on which ratings rest.

import type { Step } from "../../../engine/tutor/step";
import { digitsOfMarks, type PlayersProof, type ProofOf } from "../../stepParts";
import { all, any, type Phrases } from "./phrases";

export function tellPlayersStep(step: Step, proof: PlayersProof, say: Phrases): string {
  return `${argumentOf(step, proof, say)} ${say.outcome}`;
}

function argumentOf(step: Step, proof: PlayersProof, say: Phrases): string {
  const { nameCell, unit, allOf, anyOf, is } = say;
  const { cells } = step;
  switch (proof.kind) {
    case "finned-fish": {
      const { digit, bases, covers, fins } = proof;
      return `In ${unit(...bases)}, ${digit} can only go where they cross ${unit(...covers)}, or in the ${fins.length > 1 ? "fins" : "fin"} ${allOf(fins)}. If no fin is ${digit}, those lines use up the ${digit}s of the crossing lines. Either way, a cell elsewhere on a crossing line that sees every fin cannot be ${digit}.`;
    }
    case "colouring": {
      const { digit, colours, clash } = proof;
      const upshot =
        clash.length > 0
          ? `${allOf(clash)} have the same colour and see each other, so that colour cannot be ${digit}.`
          : `A cell that sees both colours cannot be ${digit}.`;
      return `Follow the units where ${digit} has two places, and give the two opposite colours. ${allOf(colours[0])} get one, and ${allOf(colours[1])} the other. Every cell of one colour is ${digit}. ${upshot}`;
    }
    case "remote-pair":
      return `${allOf(cells)} can each only be ${any(proof.digits)}, and each sees the next, so the two digits alternate along them. A cell that sees two of them an odd number of steps apart sees both digits.`;
    case "w-wing": {
      const { digit, bridge, ends, through } = proof;
      return `${allOf(ends)} can each only be ${digit} or ${bridge}. In ${unit(proof.unit)}, ${bridge} must go in ${nameCell(through[0])}, which sees ${nameCell(ends[0])}, or in ${nameCell(through[1])}, which sees ${nameCell(ends[1])}. That means ${anyOf(ends)} is ${digit}, and a cell that sees both cannot be.`;
    }
    case "hidden-rectangle": {
      const { digits, digit, corner, opposite } = proof;
      const [{ digit: other }] = step.eliminations;
      const sides = cells.filter((cell) => cell !== corner && cell !== opposite);
      return `If ${allOf(cells)} held only ${all(digits)}, the two digits could swap and the puzzle would have two solutions. In ${unit(...step.units)}, ${digit} can only go in those cells. If ${nameCell(opposite)} were ${other}, ${allOf(sides)} would be ${digit} and ${nameCell(corner)} would be ${other}, which is that very pattern.`;
    }
    case "alternating": {
      const [first, last] = [proof.chain[0], proof.chain[proof.chain.length - 1]];
      const upshot =
        first.cell === last.cell && first.digit === last.digit
          ? `That contradicts what was supposed, so ${is(first)}.`
          : `That means ${is(first)} or ${is(last)}, and a candidate that clashes with both must go.`;
      return `Suppose ${say.tellChain(proof.chain)} ${upshot}`;
    }
    case "almost-locked-sets":
      return tellSets(step, proof, say);
    case "sue-de-coq": {
      const { core, sides } = proof;
      const partners = sides.map(
        (side) => `In ${unit(side.unit)}, ${allOf(side.cells)} can only hold ${any(side.digits)}.`,
      );
      const used = sides.map((side) => `${all(side.used)} in ${unit(side.unit)}`);
      return `${allOf(core.cells)} can only hold ${any(core.digits)}. ${partners.join(" ")} That is just enough to fill these ${cells.length} cells, so they use up ${used.join(", and ")}.`;
    }
  }
}

function tellSets(step: Step, { sets, linking }: ProofOf<"almost-locked-sets">, say: Phrases): string {
  const names = sets.map(({ cells }) => say.group(cells));
  const contents = sets.map(({ digits }, at) => `${names[at]} has ${all(digits)}`);
  const opening = `Each of these sets has one digit more than it has cells, so it can do without only one: ${contents.join("; ")}.`;
  if (sets.length === 2 && linking.length === 2) {
    return `${opening} They cannot both hold ${linking[0]}, nor both hold ${linking[1]}, so each takes one of those and needs all its other digits. A cell that sees every place where such a digit could stand cannot hold it.`;
  }
  const links =
    sets.length === 2
      ? `They cannot both hold ${linking[0]}, so one of them needs all its other digits.`
      : `${names[1]} must hold ${any(linking)}. The first would leave ${names[0]} without ${linking[0]}, and the second ${names[2]} without ${linking[1]}, so one of those two needs all its other digits.`;
  return `${opening} ${links} Both have ${all(digitsOfMarks(step.eliminations))}, so a cell that sees all the places of such a digit in both cannot hold it.`;
}

import { centreOf } from "../decoration";
import { areDistinct, onCells, type OnCells, type RuleKind } from "../ruleKind";

const ODD_DIGITS = 0x5555;
const SHARE_MARKED = 0.45;

function parity<Kind extends string>(kind: Kind, isOdd: boolean): RuleKind<OnCells<Kind>> {
  return {
    ...onCells(kind),
    family: "odd-even",
    fits: ({ cells }) => areDistinct(cells, 1),
    constraints: ({ cells }) => [{ type: "digits", cells, digits: isOdd ? ODD_DIGITS : ODD_DIGITS << 1 }],
    draw: ({ cells }, { size }) =>
      cells.map((cell) => ({
        type: "dot",
        at: centreOf(cell, size),
        radius: isOdd ? 0.4 : 0.37,
        fill: "grey",
        square: !isOdd,
      })),
    invent(solution, random, taken) {
      const cells = [...solution.keys()].filter(
        (cell) =>
          solution[cell] % 2 === Number(isOdd) && !taken.has(cell) && random.fraction() < SHARE_MARKED,
      );
      for (const cell of cells) taken.add(cell);
      return cells.map((cell) => ({ kind, cells: [cell] }));
    },
  };
}

export const odd = parity("odd", true);
export const even = parity("even", false);

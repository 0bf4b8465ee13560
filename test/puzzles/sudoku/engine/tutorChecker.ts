// Checks that a step follows from the pencil marks and its own evidence. It shares no code with the tutor,
// and never looks at the solution.

import assert from "node:assert/strict";
import type { Puzzle } from "../../../../src/puzzles/sudoku/engine";
import type { Inference, Mark, Step } from "../../../../src/puzzles/sudoku/engine/tutor/step";
import { checkNested, isNested } from "./tutorCheckerNested";
import { checkLeftovers, checkRule, checkSum, type Rules, rulesOf } from "./tutorCheckerShapes";

const same = (a: Mark, b: Mark) => a.cell === b.cell && a.digit === b.digit;

export class PencilMarks {
  readonly rules: Rules;
  readonly grid: Uint8Array;
  readonly candidates: number[][];

  constructor(input: Uint8Array | Puzzle) {
    const puzzle: Puzzle = "givens" in input ? input : { givens: input };
    this.rules = rulesOf(puzzle);
    this.grid = Uint8Array.from(puzzle.givens);
    this.candidates = this.rules.cells.map((cell) => puzzle.candidates?.[cell] ?? this.rules.digits);
    this.grid.forEach((digit, cell) => digit && this.place({ cell, digit }));
  }

  clash(a: Mark, b: Mark) {
    if (a.cell === b.cell) return a.digit !== b.digit;
    if (a.digit === b.digit && this.rules.peers[a.cell].has(b.cell)) return true;
    return this.rules.pairsAt[a.cell].some(
      ({ cells, holds }) =>
        cells.includes(b.cell) && !holds(cells.map((cell) => (cell === a.cell ? a : b).digit)),
    );
  }

  /** Whether one mark can be picked from each list, with no two of them clashing. */
  canPick(lists: Mark[][]): boolean {
    if (lists.length === 0) return true;
    const [shortest, ...rest] = [...lists].sort((a, b) => a.length - b.length);
    return shortest.some((pick) =>
      this.canPick(rest.map((list) => list.filter((mark) => !this.clash(mark, pick)))),
    );
  }

  without(marks: Mark[]): PencilMarks {
    const copy = Object.assign(Object.create(PencilMarks.prototype), this, {
      candidates: [...this.candidates],
    });
    for (const { cell, digit } of marks) copy.remove(cell, digit);
    return copy;
  }

  apply({ placements, eliminations }: Step) {
    for (const { cell, digit } of eliminations) this.remove(cell, digit);
    for (const mark of placements) this.place(mark);
  }

  /** Throws unless the step does something, and its evidence proves all that it does. */
  check(step: Step) {
    const { placements, eliminations, candidates, links, focus, proof } = step;
    assert(placements.length + eliminations.length > 0, "does nothing");
    assert(focus.units.length > 0, "has nowhere to look");
    const shown = [
      ...placements,
      ...eliminations,
      ...candidates,
      ...(step.groups ?? []).flat(),
      ...links.flatMap(({ from, to }) => [from, to]),
    ];
    for (const { cell, digit } of shown)
      assert(this.candidates[cell].includes(digit), "shows a missing candidate");
    if (proof.kind === "trial") return;
    if (isNested(step)) return checkNested(this, step);
    if ("left" in proof) return checkSum(this, step);
    if ("rule" in proof) return checkRule(this, step);
    if (proof.kind === "leftovers") return checkLeftovers(this, step);

    const isDeadly = ["unique-loop", "hidden-rectangle", "bug"].includes(proof.kind);
    assert(!isDeadly || this.rules.digitsCanSwap, "argues from uniqueness under a further rule");

    const truths = this.truthsOf(step);
    for (const mark of eliminations) assert(!this.canPick([[mark], ...truths]), "elimination is unproved");
    for (const mark of placements) {
      assert(
        !this.canPick(truths.map((list) => list.filter((other) => !same(other, mark)))),
        "placement is unproved",
      );
    }
  }

  private remove(cell: number, digit: number) {
    this.candidates[cell] = this.candidates[cell].filter((each) => each !== digit);
  }

  private place({ cell, digit }: Mark) {
    this.grid[cell] = digit;
    this.candidates[cell] = [];
    for (const peer of this.rules.peers[cell]) this.remove(peer, digit);
  }

  inCell(cell: number): Mark[] {
    assert.equal(this.grid[cell], 0, "reasons from a filled cell");
    return this.candidates[cell].map((digit) => ({ cell, digit }));
  }

  inUnit(unit: number, digit: number): Mark[] {
    assert(!this.rules.units[unit].some((cell) => this.grid[cell] === digit), "reasons from a placed digit");
    return this.rules.units[unit]
      .filter((cell) => this.candidates[cell].includes(digit))
      .map((cell) => ({ cell, digit }));
  }

  /** The lists that the evidence names, each of which has a true candidate. */
  private truthsOf({ proof, cells, units, placements }: Step): Mark[][] {
    switch (proof.kind) {
      case "last-value":
        assert.equal(this.rules.units[proof.unit].filter((cell) => this.grid[cell] === 0).length, 1);
        return [this.inUnit(proof.unit, placements[0].digit)];
      case "hidden-single": {
        const [{ cell, digit }] = placements;
        assert(cells.every((blocker) => this.grid[blocker] === digit));
        const open = this.rules.units[proof.unit].filter((other) => other !== cell && this.grid[other] === 0);
        const unblocked = open.some(
          (other) => !cells.some((blocker) => this.rules.peers[blocker].has(other)),
        );
        assert.equal(proof.needsEliminations, unblocked);
        return [this.inUnit(proof.unit, digit)];
      }
      case "naked-single": {
        const [{ cell, digit }] = placements;
        assert(cells.every((blocker) => this.rules.peers[cell].has(blocker)));
        assert.equal(
          [digit, ...proof.eliminatedDigits, ...cells.map((each) => this.grid[each])]
            .sort((a, b) => a - b)
            .join(),
          this.rules.digits.join(),
        );
        return [this.inCell(cell)];
      }
      case "intersection":
        return [proof.base, proof.singleIn ?? proof.base].map((unit) => this.inUnit(unit, proof.digit));
      case "hidden-set":
        return [...proof.digits, ...placements.map(({ digit }) => digit)].map((digit) =>
          this.inUnit(proof.unit, digit),
        );
      case "common-peer":
      case "rule-places":
        return [this.inUnit(proof.unit, proof.digit)];
      case "colouring":
        return units.map((unit) => this.inUnit(unit, proof.digit));
      case "w-wing":
        return [this.inUnit(proof.unit, proof.bridge), ...proof.ends.map((cell) => this.inCell(cell))];
      case "hidden-rectangle":
        return [
          this.exitsOfLoop(cells, proof.digits),
          ...units.map((unit) => this.inUnit(unit, proof.digit)),
        ];
      case "alternating":
        assert(!proof.chain[0].holds && proof.chain.at(-1)!.holds, "the chain does not end in strong links");
        return this.truthsOfChain(proof.chain);
      case "finned-fish":
      case "fish":
        return proof.bases.map((unit) => this.inUnit(unit, proof.digit));
      case "strong-links":
        return proof.links.map(({ unit, from, to }) => {
          const places = this.inUnit(unit, proof.digit);
          assert(places.every(({ cell }) => from.includes(cell) || to.includes(cell)));
          return places;
        });
      case "unique-loop":
      case "bug": {
        const { escape } = proof;
        return [
          proof.kind === "bug" ? this.exitsOfGrave(proof.extras) : this.exitsOfLoop(cells, proof.digits),
          ...(escape.type === 3 ? escape.partners.map((cell) => this.inCell(cell)) : []),
          ...(escape.type === 4 ? [this.inUnit(escape.unit, escape.digit)] : []),
          ...(escape.type === 6 ? escape.units.map((unit) => this.inUnit(unit, escape.digit)) : []),
        ];
      }
      case "chain":
      case "loop":
      case "contradiction": {
        const last = proof.chain.at(-1)!;
        const answered = proof.kind === "contradiction" ? proof.chain : [proof.chain[0]];
        assert(
          answered.some(
            (each) => same(each, last) && (each.holds === last.holds) === (proof.kind === "loop"),
          ),
        );
        return this.truthsOfChain(proof.chain);
      }
      case "cases": {
        const [[start]] = proof.chains;
        const split =
          proof.unit === undefined ? this.inCell(start.cell) : this.inUnit(proof.unit, start.digit);
        return [split, ...proof.chains.flatMap((chain) => this.truthsOfChain(chain))];
      }
      default:
        return cells.map((cell) => this.inCell(cell));
    }
  }

  /** Also checks that each statement follows from its causes alone. */
  private truthsOfChain(chain: Inference[]): Mark[][] {
    return chain.slice(1).flatMap((inference, before) => {
      assert(
        inference.causes.every((cause) => cause <= before),
        "a cause comes after its effect",
      );
      const causes = inference.causes.map((cause) => chain[cause]);
      if (!inference.holds) {
        assert(
          causes.some((cause) => cause.holds && this.clash(cause, inference)),
          "denial has no cause",
        );
        return [];
      }
      const { cell, digit, unit } = inference;
      const truth = unit === undefined ? this.inCell(cell) : this.inUnit(unit, digit);
      const left = truth.filter((mark) => !causes.some((cause) => !cause.holds && same(cause, mark)));
      assert(left.length === 1 && same(left[0], inference), "assertion is not forced");
      return [truth];
    });
  }

  private exitsOfLoop(cells: number[], pair: number[]): Mark[] {
    assert.equal(pair.length, 2);
    for (const unit of this.rules.units)
      assert([0, 2].includes(cells.filter((cell) => unit.includes(cell)).length));
    return cells.flatMap((cell) => this.inCell(cell)).filter(({ digit }) => !pair.includes(digit));
  }

  private exitsOfGrave(extras: Mark[]): Mark[] {
    const blanks = this.rules.cells.filter((cell) => this.grid[cell] === 0);
    const grave = blanks
      .flatMap((cell) => this.inCell(cell))
      .filter((mark) => !extras.some((extra) => same(extra, mark)));
    for (const blank of blanks) assert.equal(grave.filter(({ cell }) => cell === blank).length, 2);
    for (const mark of grave) {
      for (const unit of this.rules.unitsOf[mark.cell]) {
        assert.equal(
          grave.filter(({ cell, digit }) => digit === mark.digit && this.rules.units[unit].includes(cell))
            .length,
          2,
        );
      }
    }
    return extras;
  }
}

// Draws all that follows from the losses on the trail, by the cheapest reasoning first.

import { createSumStage } from "./agenda";
import type { Chooser } from "./guesses";
import type { SearchStage } from "./layout";
import { type Arcs, createArcStage } from "./pairs";
import { createUnitRules } from "./places";
import type { SearchGrid } from "./position";
import type { Sums } from "./sums";
import type { Tables } from "./tables";

export interface Propagation {
  /** Picks the stages that the rules now in the tables need. */
  prepare(): void;
  /** As `UnitRules.lockUpTo`. */
  lockUpTo(places: number): void;
  /** As `SearchGrid.load`. */
  start(givens: ArrayLike<number>, allowed?: ArrayLike<number>): boolean;
  /** Empties the trail. At a contradiction it lays the blame, and is false. */
  propagate(): boolean;
}

export function createPropagation(
  tables: Tables,
  arcs: Arcs,
  sums: Sums,
  position: SearchGrid,
  { blameCell, blameSlot, blameSum }: Chooser,
): Propagation {
  const { countAll, dropNotes, countPlaces, findHidden, findLocked, lockUpTo } = createUnitRules(
    tables,
    position,
  );
  let followArcs: SearchStage | undefined;
  let reviseSums: SearchStage | undefined;
  // Called through a list, each stage is compiled once, and not again as a part of every caller.
  let stages: SearchStage[] = [];
  /** How much of the trail each stage has seen. */
  const read = new Int32Array(6);

  function prepare(): void {
    stages = [position.placeSingles];
    if (arcs.count > 1) stages.push((followArcs ??= createArcStage(arcs, position)));
    if (sums.count > 0) stages.push((reviseSums ??= createSumStage(tables, sums, position)));
    stages.push(countPlaces, findHidden, findLocked);
  }

  function start(givens: ArrayLike<number>, allowed?: ArrayLike<number>): boolean {
    dropNotes();
    return position.load(givens, allowed) && countAll();
  }

  function propagate(): boolean {
    for (let at = 0; at < stages.length; at++) read[at] = 0;
    let culprit = -1;
    for (let at = 0; at < stages.length && culprit < 0;) {
      const stage = stages[at];
      const length = position.trailLength;
      culprit = stage(read[at]);
      if (culprit >= 0)
        (stage === countPlaces ? blameSlot : stage === reviseSums ? blameSum : blameCell)(culprit);
      read[at] = length;
      at = at > 0 && position.trailLength > length ? 0 : at + 1;
    }
    position.trailLength = position.singleCount = 0;
    dropNotes();
    return culprit < 0;
  }

  return { prepare, start, lockUpTo, propagate };
}

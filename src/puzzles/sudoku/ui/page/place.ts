// What sudoku.html is showing.
import { observable } from "../../../../common/observable";
import type { Puzzle } from "../../engine/puzzle";

export const PAGE_PLACES = ["play", "enter"] as const;
export const shownPlace = observable<(typeof PAGE_PLACES)[number]>("play");

/** The puzzle whose solution stands in front of the place. */
export const solving = observable<Puzzle | undefined>(undefined);
shownPlace.subscribe(() => solving.set(undefined));

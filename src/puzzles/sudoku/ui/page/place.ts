// What sudoku.html is showing.
import { observable } from "../../../../common/observable";
import type { Puzzle } from "../../engine/puzzle";

export const PLACES = ["play", "enter"] as const;
export const place = observable<(typeof PLACES)[number]>("play");

/** The puzzle whose solution stands in front of the place. */
export const solving = observable<Puzzle | undefined>(undefined);
place.subscribe(() => solving.set(undefined));

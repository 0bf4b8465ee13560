import { number } from "../../../../common/words/parts";

const MOST_NAMED = 8;

export const sudokuList = {
  pasted: "the pasted text",
  line: (line: number): string => `Line ${number(line)}`,
  listed: (puzzles: number, badLines: (number | string)[]): string =>
    `Found ${number(puzzles)} ${puzzles === 1 ? "puzzle" : "puzzles"}.` +
    (badLines.length > 0
      ? ` Could not read ${typeof badLines[0] === "string" ? "the cells at" : badLines.length === 1 ? "line" : "lines"} ${badLines.slice(0, MOST_NAMED).join(", ")}${badLines.length > MOST_NAMED ? " and more" : ""}; the list says why.`
      : ""),
  forBook: (taken: number, all: number, most: number): string =>
    `The book takes ${number(taken)} of the ${number(all)} in the list.` +
    (all > most ? ` A book holds up to ${number(most)}, so it starts at the page that is shown.` : "") +
    (taken < Math.min(all, most) ? " It leaves out any that has no single solution." : ""),

  pane: {
    open: "Open a file…",
    dropHint: "You can also drop a file here.",
    list: "Puzzles",
    rating: "…",
    noLevel: "No single solution",
    play: "Play",
    playNumber: (index: number): string => `Play puzzle ${index}`,
    earlier: "Earlier",
    later: "Later",
    from: (all: number): string => `Go to (1 to ${number(all)})`,
    solveAll: "Solve them all",
    makeBook: "Make a book of them",
  },
};

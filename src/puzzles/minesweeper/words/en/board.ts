// The drawn board, and what goes with it: replay, statistics, and boards in and out.
import { MAX_SIDE, MIN_SIDE } from "../../engine/board";
import type { BoardFileFault } from "../../engine/files/faults";
import type { Score } from "../../engine/game";
import { number } from "../../../../common/words/parts";

const mines = (count: number): string => `${number(count)} ${count === 1 ? "mine" : "mines"}`;

function fault(found: BoardFileFault): string {
  switch (found.cause) {
    case "empty":
      return "There is no board here. Use MBF, RAWVF, or rows with * for a mine and . for a safe cell.";
    case "binary":
      return "This file is neither MBF nor UTF-8 text. Convert a video to RAWVF first, and save text as UTF-8.";
    case "no-board":
      return "This RAWVF file has no rows after “Board:”.";
    case "no-mine":
      return "This board has no mine. Write * for each one.";
    case "no-safe-cell":
      return "Every cell of this board is a mine.";
    case "nothing-covered":
      return "This position has no covered cell. Write # for each one.";
    case "odd-hex":
      return "This MBF has an odd number of hex digits, so one is missing or extra.";
    case "file-size":
      return `This is larger than ${found.megabytes} MB, which no board is.`;
    case "board-size":
      return `This board is ${number(found.width)}×${number(found.height)}. Each side must be ${MIN_SIDE} to ${MAX_SIDE} cells.`;
    case "ragged":
      return `Row ${found.row} has ${found.found} cells, and the others have ${found.expected}.`;
    case "symbol":
      return `Row ${found.row}, column ${found.column} holds “${found.found}”, which cannot be read here.`;
    case "wrong-number":
      return `Row ${found.row}, column ${found.column} shows ${found.found} but touches ${mines(found.expected)}. For a game under way, ask for its odds instead.`;
    case "header":
      return `The header gives the ${found.field} as ${found.expected}, but the rows have ${found.found}.`;
    case "mbf-length":
      return `This MBF has ${number(found.found)} bytes, but its header calls for ${number(found.expected)}.`;
    case "mine-outside":
      return `The mine at row ${found.row}, column ${found.column} is off the board.`;
    case "mine-twice":
      return `The mine at row ${found.row}, column ${found.column} is listed twice.`;
  }
}

export const minesweeperBoard = {
  title: "Minesweeper",
  grid: (width: number, height: number): string => `Minefield, ${width} by ${height}`,
  keys: "Arrow keys move. Space opens a cell or chords on a number, F flags, and F2 starts again.",
  tiles: {
    covered: "covered",
    flag: "flag",
    mine: "mine",
    hit: "the mine that was hit",
    "wrong-flag": "wrong flag",
    empty: "empty",
  },
  highlights: {
    safe: "safe",
    guess: "a guess",
    number: "part of the reasoning",
    mine: "a proven mine",
    start: "start here",
    played: "the move played",
  },
  cell: (parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join(", "),
  minesLeft: "Mines left",
  seconds: "Seconds",
  faces: {
    ready: "Start again",
    playing: "Start again",
    won: "You won. Start again",
    lost: "Game over. Start again",
  },
  pause: "Pause",
  resume: "Resume",
  tapsFlag: "A click or tap flags",
  startHere: "Start at the green cell, which is safe.",
  unflag: "Take your flag off it first.",
  won: ({ seconds, threeBV, perSecond, efficiency }: Score): string =>
    `You won in ${seconds.toFixed(2)} s. 3BV ${threeBV}, ${perSecond?.toFixed(2) ?? "–"} 3BV/s, efficiency ${Math.round(100 * efficiency)}%.`,
  lost: "Game over: the red mine was hit.",

  // Advice
  hint: "Hint",
  odds: "Odds",
  takeBack: "Take the move back",
  retry: "Retry this board",
  reasoning: "Reasoning",

  replay: {
    title: "Replay",
    position: (move: number, moves: number, seconds: string): string =>
      `Move ${number(move)} of ${number(moves)}, at ${seconds} s`,
    play: "Play",
    stop: "Stop",
    previous: "Previous move",
    next: "Next move",
    judging: "Checking the moves…",
    notJudged: "The moves could not be checked.",
    noRisk: "Every move was certainly safe.",
    risks: (guesses: number, missed: number): string =>
      `${guesses} ${guesses === 1 ? "guess" : "guesses"} with no safe move (◆), and ${missed} with a safe move missed (▲).`,
    guess: (move: number, cell: string, risk: string): string =>
      `Move ${move}: a guess at ${cell}, with a risk of ${risk}.`,
    missed: (move: number, cell: string, risk: string, safe: string): string =>
      `Move ${move}: ${cell} had a risk of ${risk}, but ${safe} was safe.`,
  },

  statistics: {
    title: "Statistics",
    board: "Board",
    daily: "Today’s board",
    custom: (width: number, height: number, count: number): string => `${width}×${height}, ${mines(count)}`,
    figures: {
      games: "Games",
      wins: "Wins",
      winRate: "Win rate",
      streak: "Streak",
      bestStreak: "Best streak",
      bestTime: "Best time (s)",
      medianTime: "Median time (s)",
      bestSpeed: "Best 3BV/s",
      medianSpeed: "Median 3BV/s",
    },
    none: "No game has been finished on this device yet.",
    note: "Kept on this device. Times count only wins with no hint, odds or take-back, on a board that was new to you.",
    unavailable: "This device does not let statistics be saved, so they last only until this page closes.",
    unreadable:
      "The statistics on this device cannot be read, and have been left as they are. New games count only until this page closes.",
    toSheet: "Write to a sheet",
    sheetName: "Minesweeper statistics",
    written: (sheet: string): string => `The statistics are on the sheet “${sheet}”.`,
  },

  files: {
    kindsRead: "Boards are read from MBF, RAWVF, text, CSV, .xlsx and .xlsm.",
    title: "Boards in and out",
    open: "Open a file…",
    paste: "A board, a link or a position",
    pasteNote:
      "A board is MBF, RAWVF, or rows of * and dots. A position is rows of numbers, with # for a covered cell and F for a flag.",
    play: "Play this board",
    analyze: "Odds and best move",
    total: "Mines in the position, flagged ones included",
    needsTotal: "Enter how many mines the whole board has.",
    badTotal: (most: number): string =>
      `The number of mines must be a whole number from 0 to ${number(most)}.`,
    tooFewNeighbours: (cell: string): string => `The number in ${cell} has too few covered cells around it.`,
    nothingFits: (count: number): string => `No way to place ${mines(count)} fits these numbers.`,
    onlyMines: "Every covered cell is a mine.",
    failed: "This could not be worked out.",
    copy: "Copy the board",
    copied: "The board is copied, as rows of text.",
    save: "Save as MBF",
    saveNote: "If no file arrives, copy this text, which is the same MBF in hex:",
    noMinesYet: "A board can be shared, copied or saved after its first move.",
    fault,
  },
};

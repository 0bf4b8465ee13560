// Links to pages: our own, those whose name is the only sign of their rule, and those that hold no puzzle.
import { PuzzleError } from "../../../../../common/errors";
import { readLink } from "../../../../../game/links";
import type { Puzzle } from "../../puzzle";
import { puzzleOfCells } from "../cells";
import { type LineFormat, regionsBy, whole } from "./format";
import { own } from "./own";
import { WIKI, WINDOKU } from "./sudokuWiki";

export const sharedLink: LineFormat = {
  pattern: /\/(?:sudoku|minesweeper)(?:\.html)?(?:\?[^\s#]{0,500})?#(?![\d.]{81}$)[^\s<>")]+/,
  read([link]) {
    const text = readLink(link, "sudoku") ?? "";
    const match = own.pattern.exec(text);
    const size = Math.round(Math.sqrt(text.length));
    return match ? own.read(match) : puzzleOfCells(whole("Cell Puzzles", [...text], size));
  },
};

function ruleOfPage(name: string, address: string): Partial<Puzzle> {
  if (/^(sudoku.?x|x.?sudoku|diagonal)/i.test(name)) return { diagonals: true };
  if (/^(windoku|hyper)/i.test(name)) return WINDOKU;
  const map = /^jigsaw/i.test(name) && /jigmap=(\d+)/i.exec(address)?.[1];
  if (map) return { regions: regionsBy(whole(WIKI, [...map], 9)) };
  // Its layout or its cages are the page's own knowledge.
  throw new PuzzleError("bad-format", `The link's rule cannot be read: ${name}`, {
    details: { fault: "page-rule", rule: name },
  });
}

function givensIn(address: string): Puzzle {
  const cells = /[?&](?:bd|p|puzzle)=([\d.]+)/i.exec(address)?.[1] ?? /[\d.]{81}/.exec(address)?.[0] ?? "";
  return puzzleOfCells(whole(WIKI, [...cells], 9));
}

export const namedPage: LineFormat = {
  pattern:
    /\.\w{2,6}\/(?=\S{0,300}?[\w.]{81})(?:[\w./-]{0,99}?(sudoku[_-]?x\b|\bx[_-]?sudoku|diagonal|windoku|hyper|jigsaw|killer|colou?r|kenken|kendoku|str8ts|anti[_-]?k\w+))\S*/i,
  read: ([address, name]) => ({ ...ruleOfPage(name, address), ...givensIn(address) }),
};

/** Only the site's own server knows what such a link stands for. */
export const shortLink: LineFormat = {
  pattern:
    /^(?!.*[\d.]{81}).{0,200}?(?:(sudokupad\.(?:app|svencodes\.com)|app\.crackingthecryptic\.com)\/[\w?]|f-puzzles\.com\/?\?id=)/i,
  read([, isSudokuPad]) {
    const format = isSudokuPad ? "SudokuPad" : "f-puzzles";
    throw new PuzzleError("bad-format", `This ${format} link does not hold its puzzle`, {
      details: { fault: "short-link", format },
    });
  },
};

import type { LineFormat } from "./format";
import { candidateString, hodoku, jSudoku, puzzLink, pzpr, sumoCue } from "./others";
import { own } from "./own";
import { namedPage, sharedLink, shortLink } from "./pages";
import { setterLink } from "./setters";
import { scf } from "./sudokuPad/scf";
import { packedWiki, wikiKiller } from "./sudokuWiki";
import { tatham } from "./tatham";

/** The ways to write a puzzle on one line, besides a character for each cell. The first that matches a line reads it. */
export const LINE_FORMATS: readonly LineFormat[] = [
  sharedLink,
  setterLink,
  scf,
  packedWiki,
  wikiKiller,
  own,
  hodoku,
  candidateString,
  puzzLink,
  pzpr,
  sumoCue,
  jSudoku,
  tatham,
  namedPage,
  shortLink,
];

// A link to share: `PAGE.html#1.PUZZLE.CHECK`. The puzzle follows the `#`, so no server sees it. The check comes last,
// so that a link which a mail program has cut short is never taken for another puzzle.
import { PuzzleError } from "../common/errors";
import { hash } from "../common/hash";

export type Shared = "sudoku" | "minesweeper";

export type LinkFault = "damaged" | "too-long" | "newer" | "other-puzzle";

const VERSION = "1";
/** A 16×16 killer with every pencil mark is under 8,000 characters. */
export const LONGEST_LINK = 16_000;

/** Hosts may drop the `.html`. */
const LINK = /\/(sudoku|minesweeper)(?:\.html)?(?:\?[^\s#]{0,500})?#([^\s<>")]+)/;

export const holdsLink = (text: string): boolean => LINK.test(text);

/** `site` is the address of any page of the site, and `puzzle` needs no escaping. */
export function writeLink(site: string, page: Shared, puzzle: string): string {
  return new URL(`${page}.html#${VERSION}.${puzzle}.${checkOf(puzzle)}`, site).href;
}

/** The puzzle in a link that `text` holds, or undefined if it holds none. */
export function readLink(text: string, page: Shared): string | undefined {
  const [, linked, fragment] = LINK.exec(text) ?? [];
  if (!linked) return undefined;
  if (fragment.length > LONGEST_LINK) throw linkError("too-long");
  if (linked !== page) throw linkError("other-puzzle");
  const unescaped = fragment.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const [, version, puzzle, check] = /^(\d+)\.(.+)\.([\da-z]+)[.,]?$/.exec(unescaped) ?? [];
  if (Number(version) > Number(VERSION)) throw linkError("newer");
  if (version !== VERSION || check !== checkOf(puzzle)) throw linkError("damaged");
  return puzzle;
}

export function linkError(link: LinkFault): PuzzleError {
  const code = link === "too-long" ? "too-large" : "bad-argument";
  return new PuzzleError(code, `The link cannot be opened: ${link}`, { details: { link } });
}

export const linkFaultOf = (error: unknown): LinkFault | undefined =>
  error instanceof PuzzleError ? (error.details.link as LinkFault | undefined) : undefined;

const checkOf = (text: string): string => hash(text, 32).toString(36);

// A link to share: `PAGE.html#1.PUZZLE.CHECK`. The puzzle follows the `#`, so no server sees it. The check comes last,
// so that a link which a mail program has cut short is never taken for another puzzle.
import { PuzzleError } from "../common/errors";
import { hash32 } from "../common/hash";

export type LinkFault = "damaged" | "too-long" | "newer" | "other-puzzle";

const VERSION = "1";
/** A 16×16 killer with every pencil mark is under 8,000 characters. */
export const LONGEST_LINK = 16_000;

/** Hosts may drop the `.html`. */
const ADDRESS = /\/([a-z]+)(?:\.html)?(?:\?[^\s#]{0,500})?#([^\s<>")]+)/g;

/** The first address that leads to `page`, or that holds a whole puzzle for another. Other sites' addresses do neither. */
function findLink(text: string, page: string): { linked: string; fragment: string } | undefined {
  for (const [, linked, fragment] of text.matchAll(ADDRESS))
    if (linked === page || partsOf(fragment).isWhole) return { linked, fragment };
  return undefined;
}

function partsOf(fragment: string): { version: number; puzzle: string; isWhole: boolean } {
  const unescaped = fragment
    .slice(0, LONGEST_LINK)
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const [, version, puzzle, check] = /^(\d+)\.(.+)\.([\da-z]+)[.,]?$/.exec(unescaped) ?? [];
  return { version: Number(version), puzzle, isWhole: version === VERSION && check === checkOf(puzzle) };
}

export const holdsLink = (text: string, page: string): boolean => findLink(text, page) !== undefined;

/** `site` is the address of any page of the site, and `puzzle` needs no escaping. */
export function writeLink(site: string, page: string, puzzle: string): string {
  return new URL(`${page}.html#${VERSION}.${puzzle}.${checkOf(puzzle)}`, site).href;
}

/** The puzzle in a link that `text` holds, or undefined if it holds none. */
export function readLink(text: string, page: string): string | undefined {
  const found = findLink(text, page);
  if (!found) return undefined;
  if (found.fragment.length > LONGEST_LINK) throw linkError("too-long");
  if (found.linked !== page) throw linkError("other-puzzle");
  const { version, puzzle, isWhole } = partsOf(found.fragment);
  if (!isWhole) throw linkError(version > Number(VERSION) ? "newer" : "damaged");
  return puzzle;
}

export function linkError(link: LinkFault): PuzzleError {
  const code = link === "too-long" ? "too-large" : "bad-argument";
  return new PuzzleError(code, `The link cannot be opened: ${link}`, { details: { link } });
}

export const linkFaultOf = (error: unknown): LinkFault | undefined =>
  error instanceof PuzzleError ? (error.details.link as LinkFault | undefined) : undefined;

const checkOf = (text: string): string => hash32(text).toString(36);

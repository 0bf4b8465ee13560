// The links that setters pass round: JSON through lz-string, for f-puzzles and SudokuPad.
import lz from "lz-string";
import { PuzzleError } from "../../../../../common/errors";
import { parseJson } from "../json";
import { readFPuzzles } from "./fPuzzles/read";
import { type LineFormat, damaged } from "./format";
import { settersOwn } from "./linked";
import { parseAbbreviated } from "./sudokuPad/abbreviated";
import { PAD, PAD_ADDRESS, unescaped } from "./sudokuPad/address";
import { readScl } from "./sudokuPad/scl";

/**
 * Twice the longest real link. lz-string cannot be stopped halfway, but what it unpacks grows at most with the square
 * of its input, so this also caps the output at about 50 MB.
 */
export const LONGEST_PAYLOAD = 20_000;
const LONGEST_JSON = 1_000_000;
const MOST_SLASHES = 400;

/**
 * Every payload begins `N4`, which is its `{`. lz-string marks its own end, so words that follow a link do no harm in
 * the payload.
 */
const LINK = new RegExp(
  `(?:f-puzzles\\.com(?:/|%2F)?(?:\\?|%3F)(?:\\w+=\\w*&)*load(?:=|%3D)` +
    `|(?:(${PAD_ADDRESS})|^\\s*)(?:fpuz(?:zles)?|(scl|ctc))(?=N4)` +
    `|^\\s*(?:load=)?(?=N4Ig))([\\w+/=% ]*)`,
);

const tooLong = (format: string): PuzzleError =>
  new PuzzleError("bad-format", `This ${format} link is too long`, {
    details: { fault: "long-link", format, most: LONGEST_PAYLOAD },
  });

/** Empty where it is damaged or cut short. */
function unpack(payload: string): string {
  try {
    return lz.decompressFromBase64(payload) ?? "";
  } catch {
    // It does not check its input.
    return "";
  }
}

/** A space is a `+` that a site has decoded, or where a line was wrapped. */
function readingsOf(pasted: string): string[] {
  const payload = unescaped(pasted);
  return [...new Set(["+", ""].map((space) => payload.replaceAll(" ", space)))];
}

/** A site may have collapsed `//` to `/`, so each place where it may have is tried. */
function* mendingsOf(pasted: string): Generator<string> {
  const readings = readingsOf(pasted);
  yield* readings;
  const [payload] = readings;
  for (const { index } of [...payload.matchAll(/\//g)].slice(0, MOST_SLASHES))
    yield `${payload.slice(0, index)}/${payload.slice(index)}`;
}

export const setterLink: LineFormat = {
  pattern: LINK,
  read([, isSudokuPad, isScl, pasted]) {
    const format = isSudokuPad || isScl ? PAD : "f-puzzles";
    for (const payload of mendingsOf(pasted)) {
      if (payload.length > LONGEST_PAYLOAD) throw tooLong(format);
      const text = unpack(payload);
      if (text.length > LONGEST_JSON) throw tooLong(format);
      const json = parseJson(text) ?? (isScl && parseAbbreviated(text));
      if (json) return settersOwn(format, isScl ? readScl(json) : readFPuzzles(json));
    }
    throw damaged(format);
  },
};

/** Whether a line ends before its link does. Undefined if it has none. */
export function isCutShort(line: string): boolean | undefined {
  const pasted = line.includes("N") ? LINK.exec(line)?.[3] : undefined;
  if (pasted === undefined) return undefined;
  return pasted.length <= LONGEST_PAYLOAD && !readingsOf(pasted).some((each) => unpack(each).endsWith("}"));
}

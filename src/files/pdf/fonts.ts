// Noto Sans JP comes as some 120 small files for each weight, so a PDF loads only those that its text needs.
import { PuzzleError } from "../../engines/errors";

/** Gives a file of the package @fontsource/noto-sans-jp, by its path there. */
export type ReadFont = (path: string) => Promise<Uint8Array>;

/** pdfkit's own object for an embedded font. Its `text` is several times too slow for a book's 100,000 digits. */
export interface Face {
  readonly id: string;
  readonly font: { hasGlyphForCodePoint(codePoint: number): boolean };
  ref(): unknown;
  /** Adds the glyphs to the subset that is embedded, and gives their numbers in hexadecimal. */
  encode(text: string): [glyphs: string[], positions: { advanceWidth: number }[]];
}

/** Text as a page's content names it. */
export interface Encoded {
  /** In ems. */
  readonly width: number;
  readonly runs: readonly { readonly face: Face; readonly glyphs: string }[];
}

export type Encode = (text: string) => Encoded;

function covers(ranges: string, codePoint: number): boolean {
  return ranges.split(",").some((range) => {
    const [first, last = first] = range
      .slice("U+".length)
      .split("-")
      .map((hex) => parseInt(hex, 16));
    return codePoint >= first && codePoint <= last;
  });
}

/** Loads what `characters` need, in one weight. It refuses a character that the font lacks. */
export async function loadFont(
  document: PDFKit.PDFDocument,
  read: ReadFont,
  weight: 400 | 700,
  characters: ReadonlySet<string>,
): Promise<Encode> {
  const faces = new Map<string, Promise<Face>>();
  const open = async (subset: string): Promise<Face> => {
    document.font((await read(`files/noto-sans-jp-${subset}-${weight}-normal.woff`)) as Buffer);
    return (document as unknown as { _font: Face })._font;
  };
  let index: Promise<Record<string, string>> | undefined;
  async function* subsetsFor(codePoint: number): AsyncGenerator<string> {
    yield "latin";
    index ??= read("unicode.json").then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
    // The commonest characters come last, under names such as "[119]".
    for (const [name, ranges] of Object.entries(await index).reverse()) {
      if (covers(ranges, codePoint)) yield name.replace(/[[\]]/g, "");
    }
  }
  const faceWith = async (character: string): Promise<Face> => {
    const codePoint = character.codePointAt(0) as number;
    for await (const subset of subsetsFor(codePoint)) {
      const face = faces.get(subset) ?? open(subset);
      faces.set(subset, face);
      if ((await face).font.hasGlyphForCodePoint(codePoint)) return face;
    }
    throw new PuzzleError("bad-argument", `The PDF's font has no “${character}”`, {
      details: { fault: "no-glyph", found: character },
    });
  };
  const found = await Promise.all(
    [...characters].map(async (character) => [character, await faceWith(character)] as const),
  );
  return encoder(new Map(found));
}

function encoder(faceOf: ReadonlyMap<string, Face>): Encode {
  const known = new Map<string, Encoded>();
  return (text) => {
    const cached = known.get(text);
    if (cached) return cached;
    const runs: { face: Face; glyphs: string }[] = [];
    let width = 0;
    for (const character of text) {
      const face = faceOf.get(character) as Face;
      const [glyphs, positions] = face.encode(character);
      for (const { advanceWidth } of positions) width += advanceWidth / 1000;
      if (runs.at(-1)?.face !== face) runs.push({ face, glyphs: "" });
      runs[runs.length - 1].glyphs += glyphs.join("");
    }
    known.set(text, { width, runs });
    return { width, runs };
  };
}

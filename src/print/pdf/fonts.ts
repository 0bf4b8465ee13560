// The Noto fonts come as small files, some 120 for each weight of the Japanese, so a PDF loads only those that its text needs.
import { PuzzleError } from "../../common/errors";
import type { Typeface } from "../picture";

/** Gives a file of a package of @fontsource, by its path there, such as `noto-sans/unicode.json`. */
export type ReadFont = (path: string) => Promise<Uint8Array>;

/** pdfkit's own object for an embedded font. Its `text` is several times too slow for a book's 100,000 digits. */
export interface PdfFace {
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
  readonly runs: readonly { readonly face: PdfFace; readonly glyphs: string }[];
}

function covers(ranges: string, codePoint: number): boolean {
  return ranges.split(",").some((range) => {
    const [first, last = first] = range
      .slice("U+".length)
      .split("-")
      .map((hex) => parseInt(hex, 16));
    return codePoint >= first && codePoint <= last;
  });
}

export const noGlyph = (found: string): PuzzleError =>
  new PuzzleError("bad-argument", `The PDF's fonts have no “${found}”`, {
    details: { fault: "no-glyph", found },
  });

const JAPANESE = "noto-sans-jp";
// Devanagari would need shaping, and the build leaves out all that is not named here.
const ALPHABETS = /^(latin|greek|cyrillic|vietnamese|armenian|georgian)/;

/** The fonts of one document. */
export class Fonts {
  private readonly fonts: Font[] = [];

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly read: ReadFont,
  ) {}

  of({ bold, serif }: Typeface): Font {
    const index = (bold ? 1 : 0) + (serif ? 2 : 0);
    return (this.fonts[index] ??= new Font(
      this.document,
      this.read,
      serif ? "noto-serif" : "noto-sans",
      bold ? 700 : 400,
    ));
  }
}

/** One weight of one family. What that lacks comes from the Japanese font, which has many signs too, or from an alphabet's own. */
class Font {
  private readonly subsets = new Map<string, Promise<PdfFace>>();
  private readonly faces = new Map<string, PdfFace>();
  private readonly encoded = new Map<string, Encoded>();
  private readonly indexes = new Map<string, Promise<Record<string, string>>>();

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly read: ReadFont,
    private readonly family: string,
    private readonly weight: 400 | 700,
  ) {}

  /** Loads what `encode` needs for this text. It refuses a character that the font lacks. */
  async load(text: string): Promise<void> {
    const missing = [...new Set(text)].filter((character) => !this.faces.has(character));
    await Promise.all(
      missing.map(async (character) => {
        const face = await this.faceWith(character);
        if (!face) throw noGlyph(character);
        this.faces.set(character, face);
      }),
    );
  }

  encode(text: string): Encoded {
    const known = this.encoded.get(text);
    if (known) return known;
    const runs: { face: PdfFace; glyphs: string }[] = [];
    let width = 0;
    for (const character of text) {
      const face = this.faces.get(character) as PdfFace;
      const [glyphs, positions] = face.encode(character);
      for (const { advanceWidth } of positions) width += advanceWidth / 1000;
      if (runs.at(-1)?.face !== face) runs.push({ face, glyphs: "" });
      runs[runs.length - 1].glyphs += glyphs.join("");
    }
    this.encoded.set(text, { width, runs });
    return { width, runs };
  }

  async faceWith(character: string): Promise<PdfFace | undefined> {
    const codePoint = character.codePointAt(0) as number;
    for await (const name of this.subsetsFor(codePoint)) {
      const face = this.subsets.get(name) ?? this.open(name);
      this.subsets.set(name, face);
      if ((await face).font.hasGlyphForCodePoint(codePoint)) return face;
    }
    return undefined;
  }

  private async *subsetsFor(codePoint: number): AsyncGenerator<string> {
    yield this.fileOf(this.family, "latin");
    for (const family of [this.family, JAPANESE, "noto-sans-armenian", "noto-sans-georgian"]) {
      // The commonest Japanese characters come last, under names such as "[119]".
      for (const [name, ranges] of Object.entries(await this.indexOf(family)).reverse()) {
        const isShipped = family === JAPANESE || ALPHABETS.test(name);
        if (isShipped && covers(ranges, codePoint)) yield this.fileOf(family, name.replace(/[[\]]/g, ""));
      }
    }
  }

  private fileOf(family: string, subset: string): string {
    return `${family}/files/${family}-${subset}-${this.weight}-normal.woff`;
  }

  private indexOf(family: string): Promise<Record<string, string>> {
    const index =
      this.indexes.get(family) ??
      this.read(`${family}/unicode.json`).then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
    this.indexes.set(family, index);
    return index;
  }

  private async open(file: string): Promise<PdfFace> {
    this.document.font((await this.read(file)) as Buffer);
    return (this.document as unknown as { _font: PdfFace })._font;
  }
}

// Noto Sans JP comes as some 120 small files for each weight, so a PDF loads only those that its text needs.
import { PuzzleError } from "../../common/errors";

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

function covers(ranges: string, codePoint: number): boolean {
  return ranges.split(",").some((range) => {
    const [first, last = first] = range
      .slice("U+".length)
      .split("-")
      .map((hex) => parseInt(hex, 16));
    return codePoint >= first && codePoint <= last;
  });
}

/** One weight of the font, in one document. */
export class Font {
  private readonly subsets = new Map<string, Promise<Face>>();
  private readonly faces = new Map<string, Face>();
  private readonly encoded = new Map<string, Encoded>();
  private index?: Promise<Record<string, string>>;

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly read: ReadFont,
    private readonly weight: 400 | 700,
  ) {}

  /** Loads what `encode` needs for this text. It refuses a character that the font lacks. */
  async load(text: string): Promise<void> {
    const missing = [...new Set(text)].filter((character) => !this.faces.has(character));
    await Promise.all(
      missing.map(async (character) => this.faces.set(character, await this.faceWith(character))),
    );
  }

  encode(text: string): Encoded {
    const known = this.encoded.get(text);
    if (known) return known;
    const runs: { face: Face; glyphs: string }[] = [];
    let width = 0;
    for (const character of text) {
      const face = this.faces.get(character) as Face;
      const [glyphs, positions] = face.encode(character);
      for (const { advanceWidth } of positions) width += advanceWidth / 1000;
      if (runs.at(-1)?.face !== face) runs.push({ face, glyphs: "" });
      runs[runs.length - 1].glyphs += glyphs.join("");
    }
    this.encoded.set(text, { width, runs });
    return { width, runs };
  }

  private async faceWith(character: string): Promise<Face> {
    const codePoint = character.codePointAt(0) as number;
    for await (const name of this.subsetsFor(codePoint)) {
      const face = this.subsets.get(name) ?? this.open(name);
      this.subsets.set(name, face);
      if ((await face).font.hasGlyphForCodePoint(codePoint)) return face;
    }
    throw new PuzzleError("bad-argument", `The PDF's font has no “${character}”`, {
      details: { fault: "no-glyph", found: character },
    });
  }

  private async *subsetsFor(codePoint: number): AsyncGenerator<string> {
    yield "latin";
    this.index ??= this.read("unicode.json").then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
    // The commonest characters come last, under names such as "[119]".
    for (const [name, ranges] of Object.entries(await this.index).reverse()) {
      if (covers(ranges, codePoint)) yield name.replace(/[[\]]/g, "");
    }
  }

  private async open(subset: string): Promise<Face> {
    this.document.font(
      (await this.read(`files/noto-sans-jp-${subset}-${this.weight}-normal.woff`)) as Buffer,
    );
    return (this.document as unknown as { _font: Face })._font;
  }
}

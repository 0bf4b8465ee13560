// pdfkit makes the file and embeds the fonts.
import type { ReportProgress } from "../../common/progress";
import { edgesOf, textOf } from "../layout/layout";
import type { Piece, Printout } from "../layout/paginate";
import { pageCornerOf } from "../layout/paper";
import { type Typeface, paint } from "../picture";
import { Content } from "./content";
import { Fonts, type ReadFont, noGlyph } from "./fonts";

const DIGITS = "0123456789.-e+";
const PLAIN: Typeface = {};

export async function writePdf(
  printout: Printout,
  readFont: ReadFont,
  report?: ReportProgress,
): Promise<Uint8Array> {
  const { title, language, paper, parts, author, record } = printout;
  const info = {
    Title: title,
    Creator: "Cell Puzzles",
    ...(author && { Author: author }),
    ...(record && { Record: record }),
  };
  const document = await newDocument({ info, lang: language });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  document.on("data", (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk));
  const ended = new Promise((resolve, reject) => document.on("end", resolve).on("error", reject));

  const pages = parts.flatMap((part) => part.pages);
  const fonts = new Fonts(document, readFont);
  for (const [index, page] of pages.entries()) {
    report?.(index, pages.length);
    const { rows, pieces, image } = page.contents();
    await loadLetters(fonts, pieces);
    const { left, top } = pageCornerOf(paper, page.number);
    const [xs, ys] = [edgesOf(page.columns), edgesOf(rows)];
    const content = new Content(fonts);
    // Each from its own corner, so that grids repeat word for word, which compresses quickly and well.
    for (const { layout, row, column, turned } of pieces) {
      paint(layout, content);
      content.placeAt(left + xs[column], top + ys[row], turned);
    }
    document.addPage({ size: [paper.width, paper.height], margin: 0 });
    for (const face of content.faces) document.page.fonts[face.id] = face.ref();
    document.page.write(content.bytes());
    if (image) {
      const [x, y, right, bottom] = image.box;
      document.image(image.bytes as Buffer, left + x, top + y, { width: right - x, height: bottom - y });
    }
  }
  document.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function newDocument(options: PDFKit.PDFDocumentOptions): Promise<PDFKit.PDFDocument> {
  const { default: PDFDocument } = await import(/* webpackChunkName: "pdfkit" */ "pdfkit");
  // With a font, it would load Helvetica, which is not embedded.
  return new PDFDocument({ ...options, autoFirstPage: false, font: "", pdfVersion: "1.4" });
}

/** The characters of a text that the fonts lack. Western European letters are known to be there, and load nothing. */
export async function lettersLacking(text: string, readFont: ReadFont): Promise<string[]> {
  const letters = [...new Set(text.replace(/[ -~\u00a0-\u00ff]/g, ""))];
  if (letters.length === 0) return [];
  const font = new Fonts(await newDocument({}), readFont).of({});
  const faces = await Promise.all(letters.map((letter) => font.faceWith(letter)));
  return letters.filter((_, index) => !faces[index]);
}

/** Refuses what `writePdf` would, without the long work. */
export async function requireLetters(text: string, readFont: ReadFont): Promise<void> {
  const [lacking] = await lettersLacking(text, readFont);
  if (lacking) throw noGlyph(lacking);
}

async function loadLetters(fonts: Fonts, pieces: readonly Piece[]): Promise<void> {
  const letters = new Map<Typeface, string>();
  const add = (typeface: Typeface, text: string): void =>
    void letters.set(typeface, (letters.get(typeface) ?? DIGITS) + text);
  for (const { layout } of pieces) {
    for (const { value, style } of layout.cells) {
      if (value !== "" && typeof value !== "number") add(style, textOf(value).replaceAll("\n", ""));
      else if (!letters.has(style)) add(style, "");
    }
    for (const { text } of layout.labels) add(PLAIN, String(text));
    for (const shape of layout.shapes) if (shape.kind === "text") add(shape, shape.text);
  }
  await Promise.all([...letters].map(([typeface, text]) => fonts.of(typeface).load(text)));
}

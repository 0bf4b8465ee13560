// pdfkit makes the file and embeds the fonts.
import type { ReportProgress } from "../../common/progress";
import { type Layout, edgesOf, textOf } from "../layout/layout";
import type { Printout } from "../layout/paginate";
import { cornerOf } from "../layout/paper";
import { paint } from "../picture";
import { Content } from "./content";
import { Font, type ReadFont } from "./fonts";

const DIGITS = "0123456789.-e+";

export async function writePdf(
  printout: Printout,
  readFont: ReadFont,
  report?: ReportProgress,
): Promise<Uint8Array> {
  const { title, language, paper, parts } = printout;
  const { default: PDFDocument } = await import(/* webpackChunkName: "pdfkit" */ "pdfkit");
  const document = new PDFDocument({
    autoFirstPage: false,
    // Or it loads Helvetica, which is not embedded.
    font: "",
    info: { Title: title, Creator: "Cell Puzzles" },
    lang: language,
    pdfVersion: "1.4",
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  document.on("data", (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk));
  const ended = new Promise((resolve, reject) => document.on("end", resolve).on("error", reject));

  const pages = parts.flatMap((part) => part.pages);
  const [regular, bold] = [new Font(document, readFont, 400), new Font(document, readFont, 700)];
  for (const [index, page] of pages.entries()) {
    report?.(index, pages.length);
    const { rows, pieces } = page.contents();
    const lettersIn = (isBold: boolean): string =>
      pieces.map(({ layout }) => lettersOf(layout, isBold)).join("");
    await Promise.all([regular.load(DIGITS + lettersIn(false)), bold.load(DIGITS + lettersIn(true))]);
    const { left, top } = cornerOf(paper, page.number);
    const [xs, ys] = [edgesOf(page.columns), edgesOf(rows)];
    const content = new Content(regular, bold);
    // Each from its own corner, so that grids repeat word for word, which compresses quickly and well.
    for (const { layout, row, column } of pieces) {
      paint(layout, content);
      content.placeAt(left + xs[column], top + ys[row]);
    }
    document.addPage({ size: [paper.width, paper.height], margin: 0 });
    for (const face of content.faces) document.page.fonts[face.id] = face.ref();
    document.page.write(content.bytes());
  }
  document.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The characters that a layout needs in one weight, apart from those of its numbers. */
function lettersOf({ cells, labels }: Layout, isBold: boolean): string {
  let letters = "";
  for (const { value, style } of cells) {
    if (typeof value !== "number" && (style.bold ?? false) === isBold) letters += textOf(value);
  }
  return letters + labels.map(({ text }) => text).join("");
}

// pdfkit makes the file and embeds the fonts. A page's drawing is written here as PDF's own operators.
import type { ReportProgress } from "../../engines/progress";
import { textOf } from "../../sheet/layout";
import type { Page, Printout } from "../../sheet/paginate";
import { cornerOf } from "../../sheet/paper";
import { DASHES, paint, rounded } from "../picture";
import { type Encode, type Face, type ReadFont, loadFont } from "./fonts";

interface Fonts {
  readonly regular: Encode;
  readonly bold: Encode;
}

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
  const characters = charactersOf(pages);
  const [regular, bold] = await Promise.all([
    loadFont(document, readFont, 400, characters.regular),
    loadFont(document, readFont, 700, characters.bold),
  ]);
  pages.forEach((page, index) => {
    report?.(index, pages.length);
    document.addPage({ size: [paper.width, paper.height], margin: 0 });
    const { left, top } = cornerOf(paper, page.number);
    const { content, faces } = contentOf(page, { regular, bold });
    for (const face of faces) document.page.fonts[face.id] = face.ref();
    document.translate(left, top).addContent(content);
  });
  document.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function charactersOf(pages: readonly Page[]): Record<keyof Fonts, Set<string>> {
  const [regular, bold] = [new Set("0123456789.-e+"), new Set("0123456789.-e+")];
  for (const { cells, labels } of pages) {
    for (const { value, style } of cells) {
      if (typeof value !== "number")
        for (const character of textOf(value)) (style.bold ? bold : regular).add(character);
    }
    for (const { text } of labels) for (const character of String(text)) regular.add(character);
  }
  return { regular, bold };
}

const colours = new Map<string, string>();

/** The operator that sets a colour to fill with. Greys stay grey, so that a printer uses only its black. */
function fillColour(hex: string): string {
  let operator = colours.get(hex);
  if (!operator) {
    const parts = [1, 3, 5].map((at) => rounded(parseInt(hex.slice(at, at + 2), 16) / 255));
    operator = new Set(parts).size === 1 ? `${parts[0]} g` : `${parts.join(" ")} rg`;
    colours.set(hex, operator);
  }
  return operator;
}

function contentOf(page: Page, fonts: Fonts): { content: string; faces: Set<Face> } {
  const faces = new Set<Face>();
  const operators: string[] = [];
  const current: { colour?: string; face?: Face; size?: number } = {};
  const fillWith = (colour: string): void => {
    if (colour !== current.colour) operators.push(fillColour(colour));
    current.colour = colour;
  };
  const encode = (text: string, isBold: boolean): ReturnType<Encode> =>
    (isBold ? fonts.bold : fonts.regular)(text);

  paint(page, {
    measure: (text, isBold) => encode(text, isBold).width,
    fill([left, top, right, bottom], colour) {
      fillWith(colour);
      operators.push(
        `${rounded(left)} ${rounded(top)} ${rounded(right - left)} ${rounded(bottom - top)} re f`,
      );
    },
    stroke(segments, { width, color, dashed }) {
      const ends = dashed ? `0 J [${DASHES.join(" ")}] 0 d` : "2 J [] 0 d";
      operators.push(`${fillColour(color).toUpperCase()} ${width} w ${ends}`);
      for (const [x1, y1, x2, y2] of segments) {
        operators.push(`${rounded(x1)} ${rounded(y1)} m ${rounded(x2)} ${rounded(y2)} l`);
      }
      operators.push("S");
    },
    write({ text, x, y, align, size, bold, color }) {
      const { width, runs } = encode(text, bold);
      const start = x - width * size * (align === "Left" ? 0 : align === "Center" ? 0.5 : 1);
      fillWith(color);
      // The page's y runs down, so the text is turned back up.
      let operator = `BT 1 0 0 -1 ${rounded(start)} ${rounded(y)} Tm`;
      for (const { face, glyphs } of runs) {
        if (face !== current.face || size !== current.size) operator += ` /${face.id} ${rounded(size)} Tf`;
        faces.add(face);
        current.face = face;
        current.size = size;
        operator += ` <${glyphs}> Tj`;
      }
      operators.push(`${operator} ET`);
    },
  });
  return { content: operators.join("\n"), faces };
}

// A page's drawing as PDF's own operators, which is several times as fast as pdfkit's methods for them.
import type { Stroke } from "../layout/layout";
import type { Bounds, PathStep } from "../layout/shapes";
import { DASHES, type Lettering, type Painter, type Segment, type Typeface, rounded } from "../picture";
import type { PdfFace, Fonts } from "./fonts";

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

// Lengths are whole hundredths of a point, since integers become text many times faster than fractions.
const scaled = (points: number): number => Math.round(points * 100) | 0;

const FRESH = { x: 0, y: 0, size: 0, fill: "", ink: "", face: undefined as PdfFace | undefined };

const OPERATORS = { M: "m", L: "l", C: "c", Z: "h" };
const SHARE_BEFORE = { Left: 0, Center: 0.5, Right: 1 };

export class Content implements Painter {
  /** The fonts that it uses. */
  readonly faces = new Set<PdfFace>();
  private readonly placed: string[] = [];
  private shapes = "";
  // All the text is one object above the shapes, in which each piece is placed by a step from the last.
  private text = "";
  private last = { ...FRESH };

  constructor(private readonly fonts: Fonts) {}

  measure(text: string, typeface: Typeface): number {
    return this.fonts.of(typeface).encode(text).width;
  }

  fill(box: Bounds, colour: string): void {
    if (colour !== this.last.fill) this.shapes += `${fillColour(colour)}\n`;
    this.last.fill = colour;
    this.shapes += `${scaled(box[0])} ${scaled(box[1])} ${scaled(box[2] - box[0])} ${scaled(box[3] - box[1])} re f\n`;
  }

  stroke(segments: readonly Segment[], { width, color, dashed }: Stroke): void {
    const ends = dashed ? `0 J [${DASHES.map(scaled).join(" ")}] 0 d` : "2 J [] 0 d";
    this.shapes += `${fillColour(color).toUpperCase()} ${scaled(width)} w ${ends}\n`;
    for (const ends of segments) {
      this.shapes += `${scaled(ends[0])} ${scaled(ends[1])} m ${scaled(ends[2])} ${scaled(ends[3])} l\n`;
    }
    this.shapes += "S\n";
  }

  trace(path: readonly PathStep[], pen?: Stroke, fill?: string): void {
    if (fill) this.shapes += `${fillColour((this.last.fill = fill))}\n`;
    this.shapes += "q ";
    if (pen) {
      const dashes = pen.dashed ? DASHES.map(scaled).join(" ") : "";
      this.shapes += `${fillColour(pen.color).toUpperCase()} ${scaled(pen.width)} w 1 J 1 j [${dashes}] 0 d\n`;
    }
    for (const { verb, points } of path)
      this.shapes += `${points.flat().map(scaled).join(" ")} ${OPERATORS[verb]}\n`;
    this.shapes += `${pen ? (fill ? "B" : "S") : fill ? "f" : "n"} Q\n`;
  }

  write(lettering: Lettering): void {
    const { text, x, y, align, size, color } = lettering;
    const { last } = this;
    const { width, runs } = this.fonts.of(lettering).encode(text);
    const [start, baseline] = [scaled(x - width * size * SHARE_BEFORE[align]), scaled(y)];
    if (color !== last.ink) this.text += `${fillColour(color)}\n`;
    this.text += `${start - last.x} ${last.y - baseline} Td`;
    for (const { face, glyphs } of runs) {
      if (face !== last.face || size !== last.size) {
        this.text += `/${face.id} ${scaled(size)} Tf`;
        this.faces.add(face);
        last.face = face;
        last.size = size;
      }
      this.text += `<${glyphs}>Tj\n`;
    }
    last.x = start;
    last.y = baseline;
    last.ink = color;
  }

  /** Puts what was painted since the last call on the page, with its corner here. */
  placeAt(left: number, top: number, turned = false): void {
    // The page's y runs down, so the text is turned back up.
    const drawing = `${this.shapes}BT 1 0 0 -1 0 0 Tm\n${this.text}ET`;
    this.placed.push(
      `q ${turned ? "0 .01 -.01 0" : ".01 0 0 .01"} ${rounded(left)} ${rounded(top)} cm\n${drawing} Q\n`,
    );
    this.shapes = this.text = "";
    this.last = { ...FRESH };
  }

  bytes(): Uint8Array {
    return new TextEncoder().encode(this.placed.join(""));
  }
}

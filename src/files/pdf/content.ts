// A page's drawing as PDF's own operators, which is several times as fast as pdfkit's methods for them.
import type { Pen } from "../../sheet/layout";
import { type Box, DASHES, type Lettering, type Painter, type Segment, rounded } from "../picture";
import type { Face, Font } from "./fonts";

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

const SHARE_BEFORE = { Left: 0, Center: 0.5, Right: 1 };

export class Content implements Painter {
  /** The fonts that it uses. */
  readonly faces = new Set<Face>();
  private shapes = "";
  // All the text is one object above the shapes, in which each piece is placed by a step from the last.
  private text = "";
  private readonly last = { x: 0, y: 0, size: 0, fill: "", ink: "", face: undefined as Face | undefined };

  constructor(
    private readonly regular: Font,
    private readonly bold: Font,
  ) {}

  measure(text: string, isBold: boolean): number {
    return (isBold ? this.bold : this.regular).encode(text).width;
  }

  fill(box: Box, colour: string): void {
    if (colour !== this.last.fill) this.shapes += `${fillColour(colour)}\n`;
    this.last.fill = colour;
    this.shapes += `${rounded(box[0])} ${rounded(box[1])} ${rounded(box[2] - box[0])} ${rounded(box[3] - box[1])} re f\n`;
  }

  stroke(segments: readonly Segment[], { width, color, dashed }: Pen): void {
    const ends = dashed ? `0 J [${DASHES.join(" ")}] 0 d` : "2 J [] 0 d";
    this.shapes += `${fillColour(color).toUpperCase()} ${width} w ${ends}\n`;
    for (const ends of segments) {
      this.shapes += `${rounded(ends[0])} ${rounded(ends[1])} m ${rounded(ends[2])} ${rounded(ends[3])} l\n`;
    }
    this.shapes += "S\n";
  }

  write({ text, x, y, align, size, bold, color }: Lettering): void {
    const { last } = this;
    const { width, runs } = (bold ? this.bold : this.regular).encode(text);
    const [start, baseline] = [rounded(x - width * size * SHARE_BEFORE[align]), rounded(y)];
    if (color !== last.ink) this.text += `${fillColour(color)}\n`;
    this.text += `${rounded(start - last.x)} ${rounded(last.y - baseline)} Td`;
    for (const { face, glyphs } of runs) {
      if (face !== last.face || size !== last.size) {
        this.text += `/${face.id} ${rounded(size)} Tf`;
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

  bytes(): Uint8Array {
    // The page's y runs down, so the text is turned back up.
    return new TextEncoder().encode(`${this.shapes}BT 1 0 0 -1 0 0 Tm\n${this.text}ET\n`);
  }
}

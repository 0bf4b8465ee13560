import { type ReactElement, memo } from "react";
import { type Colour, type Decoration, OUTLINE } from "../../engine/rules/decoration";
import { CELL } from "./geometry";

const paint = (colour: Colour): string =>
  colour === "ink" || colour === "paper" ? `var(--sudoku-${colour})` : `var(--sudoku-clue-${colour})`;

/** The rules speak of black and white dots, so those stay so on a dark board. */
const DOTS: Partial<Record<Colour, string>> = { ink: "#000", paper: "#fff" };

const OUTSIDE = 0.85 * CELL;

/** The room that clues take outside the grid: above and to the left, and below and to the right. */
export function roomFor(decorations: readonly Decoration[], size: number): { before: number; after: number } {
  const places = decorations.flatMap((each) => ("at" in each ? [each.at.x, each.at.y] : []));
  return {
    before: places.some((place) => place < 0) ? OUTSIDE : 0,
    after: places.some((place) => place > size) ? OUTSIDE : 0,
  };
}

function draw(each: Decoration, size: number, key: number): ReactElement {
  switch (each.type) {
    case "line":
      return (
        <polyline
          key={key}
          points={each.points.map(({ x, y }) => `${x * CELL},${y * CELL}`).join(" ")}
          style={{ fill: "none", stroke: paint(each.colour) }}
          strokeWidth={each.width * CELL}
          strokeDasharray={each.dashed ? "2 2" : undefined}
        />
      );
    case "dot": {
      const { at, radius, fill, outline, square } = each;
      return (
        <rect
          key={key}
          x={(at.x - radius) * CELL}
          y={(at.y - radius) * CELL}
          width={2 * radius * CELL}
          height={2 * radius * CELL}
          rx={square ? 0 : radius * CELL}
          style={{
            fill: (outline === "ink" && DOTS[fill]) || paint(fill),
            stroke: outline && paint(outline),
          }}
          strokeWidth={(outline === "ink" ? 1 : 2) * OUTLINE * CELL}
        />
      );
    }
    case "tint": {
      const squares = each.cells.map(
        (cell) => `M${CELL * (cell % size)} ${CELL * Math.floor(cell / size)}h${CELL}v${CELL}h${-CELL}z`,
      );
      return <path key={key} d={squares.join("")} style={{ fill: paint(each.colour) }} opacity={0.55} />;
    }
    case "label":
      return (
        <text
          key={key}
          x={each.at.x * CELL}
          y={each.at.y * CELL}
          fontSize={each.height * CELL}
          fontWeight={600}
        >
          {each.text}
        </text>
      );
  }
}

interface Props {
  readonly decorations: readonly Decoration[];
  readonly size: number;
  /** Those over the grid's lines, or those under its digits. */
  readonly onTop: boolean;
}

export const Decorations = memo(function Decorations({ decorations, size, onTop }: Props): ReactElement {
  const layer = decorations.filter((each) => Boolean(each.onTop) === onTop);
  return <g className="sudoku-decorations">{layer.map((each, key) => draw(each, size, key))}</g>;
});

import { type ReactElement, memo } from "react";
import type { Shape } from "../../engine/shape";
import type { CellFace, Role } from "./faces";
import { CELL, type Spot, markSpot } from "./geometry";
import { layOutMarks, type MarkLayout } from "./markLayout";

interface Props {
  readonly shape: Shape;
  readonly cell: number;
  readonly face: CellFace;
  /** Undefined on a board that is only looked at. */
  readonly isSelected?: boolean;
  /** Whether the keyboard is here. */
  readonly isCursor?: boolean;
}

/** What a face has beyond what its label tells. */
const UNTOLD = ["fill", "isFaulty", "isStruck", "roles"] as const;

// A key changes a few cells of up to 256, and must be drawn within a frame.
const isSame = (one: Props, other: Props): boolean =>
  one.shape === other.shape &&
  one.isSelected === other.isSelected &&
  one.isCursor === other.isCursor &&
  one.face.label === other.face.label &&
  UNTOLD.every((key) => String(one.face[key]) === String(other.face[key]));

/** Several colours share a cell like the slices of a cake. */
function slices(colours: readonly number[]): string | undefined {
  const share = 100 / colours.length;
  const stops = colours.map(
    (colour, at) => `var(--sudoku-colour-${colour}) ${at * share}% ${(at + 1) * share}%`,
  );
  return stops.length > 0 ? `conic-gradient(from 25deg, ${stops.join()})` : undefined;
}

export const BoardCell = memo(function Cell({
  shape,
  cell,
  face,
  isSelected,
  isCursor,
}: Props): ReactElement {
  const { digit, marks, roles, colours, isGiven, isFaulty, isStruck, isForeign, fill, label } = face;
  return (
    <div
      role="gridcell"
      className="sudoku-cell"
      data-cell={cell}
      aria-label={label}
      aria-selected={isSelected}
      aria-readonly={isGiven || undefined}
      tabIndex={isSelected === undefined ? undefined : isCursor ? 0 : -1}
      data-fill={fill}
      style={{ backgroundImage: slices(colours) }}
    >
      <svg viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden>
        {isFaulty && <path className="sudoku-fault" d={`M${CELL - 9} 0h9v9z`} />}
        {(digit !== 0 || isForeign) && (
          <text
            className={isGiven ? "sudoku-given" : isFaulty ? "sudoku-fault" : "sudoku-digit"}
            x={CELL / 2}
            y={CELL / 2 + (shape.cages.length > 0 ? 2 : 0)}
            fontSize={shape.size > 9 ? 20 : 23}
            textDecoration={isStruck ? "line-through" : undefined}
          >
            {isForeign ? "?" : digit}
          </text>
        )}
        {!isForeign &&
          (roles ? (
            marks.map((mark, at) => (
              <PencilMark key={mark} {...markSpot(shape, mark)} digit={mark} role={roles[at]} />
            ))
          ) : (
            <Notes shape={shape} cell={cell} face={face} />
          ))}
      </svg>
    </div>
  );
}, isSame);

function Notes({ shape, cell, face }: Props): ReactElement {
  const { marks, corners } = layOutMarks(shape, cell, face.marks.length, face.corners.length);
  return (
    <>
      {(shape.size > 9 ? markLines : markText)(face.marks, marks)}
      {markText(face.corners, corners)}
    </>
  );
}

const fontSizeOf = ({ width, height }: MarkLayout): number => height * (width > height ? 0.84 : 1.05);

/**
 * A 16×16 can have 4,096 marks, which take several frames to draw one by one. So each line is plain text, in which a
 * space is half as wide as a digit.
 */
function markLines(digits: readonly number[], layout: MarkLayout): ReactElement[] {
  const { points } = layout;
  return [...new Set(points.map(({ y }) => y))].map((y, line) => (
    <text key={line} className="sudoku-mark" fontSize={fontSizeOf(layout)} x={CELL / 2} y={y}>
      {digits
        .filter((_, at) => points[at].y === y)
        .map((digit) => (digit > 9 ? digit : `\u00a0${digit}\u00a0`))
        .join("\u00a0")}{" "}
    </text>
  ));
}

/** Each sign in its own place, and after each mark a space, so that voice control reads what the label says. */
function markText(digits: readonly number[], layout: MarkLayout): ReactElement | null {
  if (digits.length === 0) return null;
  const [{ points }, fontSize] = [layout, fontSizeOf(layout)];
  const signs = digits.flatMap((digit, at) =>
    (digit > 9 ? [-0.25, 0.25, 0] : [0, 0]).map((shift) => ({
      x: points[at].x + shift * fontSize,
      y: points[at].y,
    })),
  );
  const along = (axis: "x" | "y"): string => signs.map((sign) => Math.round(10 * sign[axis]) / 10).join(" ");
  return (
    <text className="sudoku-mark" fontSize={fontSize} x={along("x")} y={along("y")}>
      {`${digits.join(" ")} `}
    </text>
  );
}

interface MarkProps extends Spot {
  readonly digit: number;
  readonly role?: Role;
}

/** A candidate in a step's reasoning. */
export function PencilMark({ x, y, side, digit, role }: MarkProps): ReactElement {
  const half = side / 2;
  const square = { x: -half, y: -half, width: side, height: side };
  return (
    <g className={role ? `sudoku-${role} sudoku-role` : "sudoku-mark"} transform={`translate(${x} ${y})`}>
      {(role === "pattern" || role === "group-0") && <circle r={half} />}
      {role === "group-1" && <rect {...square} />}
      {role === "group-2" && <circle r={half} strokeDasharray="2 1.2" />}
      {role === "placement" && <rect {...square} rx={1.5} />}
      <text fontSize={side * (digit > 9 ? 0.8 : role ? 1.05 : 0.92)}>{`${digit} `}</text>
      {role === "elimination" && <path d={`M${-half} ${half}L${half} ${-half}`} />}
    </g>
  );
}

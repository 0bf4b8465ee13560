import { type ReactElement, memo } from "react";
import type { Shape } from "../../engine/shape";
import type { CellFace, Role } from "./faces";
import { CELL, type Spot, centreSpot, cornerSpot, markSpot } from "./geometry";

interface Props {
  readonly shape: Shape;
  readonly cell: number;
  readonly face: CellFace;
  /** Undefined on a board that is only looked at. */
  readonly isSelected?: boolean;
  /** Whether the keyboard is here. */
  readonly isCursor?: boolean;
}

// A key changes a few cells of up to 256, and must be drawn within a frame.
const isSame = (one: Props, other: Props): boolean =>
  one.shape === other.shape &&
  one.isSelected === other.isSelected &&
  one.isCursor === other.isCursor &&
  JSON.stringify(one.face) === JSON.stringify(other.face);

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
  const { digit, marks, corners, colours, isSpread, isGiven, isFaulty, isStruck, isForeign, fill, label } =
    face;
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
          marks.map((mark, index) => (
            <PencilMark
              key={mark.digit}
              {...(isSpread ? markSpot(shape, mark.digit) : centreSpot(shape, index, marks.length))}
              {...mark}
            />
          ))}
        {!isForeign &&
          corners.map((mark, index) => (
            <PencilMark
              key={mark.digit}
              {...cornerSpot(
                shape,
                cell,
                corners.map((each) => each.digit),
                index,
              )}
              {...mark}
            />
          ))}
      </svg>
    </div>
  );
}, isSame);

interface MarkProps extends Spot {
  readonly digit: number;
  readonly role?: Role | "same";
}

export const PencilMark = memo(function PencilMark({
  x,
  y,
  side,
  width = side,
  digit,
  role,
}: MarkProps): ReactElement {
  const half = side / 2;
  return (
    <g className={`sudoku-mark sudoku-${role ?? "plain"}`} transform={`translate(${x} ${y})`}>
      {(role === "pattern" || role === "group-0") && <circle r={half} />}
      {role === "group-1" && <rect x={-half} y={-half} width={side} height={side} />}
      {role === "group-2" && <circle r={half} strokeDasharray="2 1.2" />}
      {(role === "placement" || role === "same") && (
        <rect x={-width / 2} y={-half} width={width} height={side} rx={1.5} />
      )}
      <text fontSize={side * (digit > 9 ? 0.8 : 1.05)}>{digit}</text>
      {role === "elimination" && <path d={`M${-half} ${half}L${half} ${-half}`} />}
    </g>
  );
});

import { type ReactElement, memo } from "react";
import type { Shape } from "../../engine/shape";
import type { Link, Mark } from "../../engine/tutor/step";
import type { Axes } from "../../words/cells";
import { CELL, cageLines, cellLines, cornerOf, markSpot, regionLines } from "./geometry";

/** The grid's lines, its diagonals, and its cages with their sums. */
export const Lines = memo(function Lines({ shape }: { shape: Shape }): ReactElement {
  const side = shape.size * CELL;
  return (
    <>
      {shape.diagonals && (
        <path className="sudoku-diagonals" d={`M0 0L${side} ${side}M0 ${side}L${side} 0`} />
      )}
      <path className="sudoku-cell-lines" d={cellLines(shape)} />
      <path className="sudoku-region-lines" d={regionLines(shape)} />
      <path className="sudoku-cage-lines" d={cageLines(shape)} />
      {shape.cages.map(({ sum, cells: [first] }) => {
        const { x, y } = cornerOf(shape, first);
        return (
          <text key={first} className="sudoku-sum" x={x + 2} y={y + 6}>
            {sum || ""}
          </text>
        );
      })}
    </>
  );
});

/** A chain's links: solid where strong, and dashed where weak. */
export function Links({ shape, links }: { shape: Shape; links: readonly Link[] }): ReactElement {
  const pointOf = ({ cell, digit }: Mark): string => {
    const [corner, spot] = [cornerOf(shape, cell), markSpot(shape, digit)];
    return `${corner.x + spot.x} ${corner.y + spot.y}`;
  };
  return (
    <g className="sudoku-links">
      {links.map(({ from, to, strong }, index) => (
        <path
          key={index}
          d={`M${pointOf(from)}L${pointOf(to)}`}
          strokeDasharray={strong ? undefined : "2 2"}
        />
      ))}
    </g>
  );
}

export function AxisNames({ axes, margin, gap }: { axes: Axes; margin: number; gap: number }): ReactElement {
  return (
    <g className="sudoku-axes" fontSize={0.7 * margin}>
      {axes.columns.map((name, index) => (
        <text key={name} x={CELL * (index + 0.5)} y={-gap - margin / 2}>
          {name}
        </text>
      ))}
      {axes.rows.map((name, index) => (
        <text key={name} x={-gap - margin / 2 - 0.5} y={CELL * (index + 0.5)}>
          {name}
        </text>
      ))}
    </g>
  );
}

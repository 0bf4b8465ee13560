import type { ReactElement } from "react";
import { type LessonBoard, type LessonFrame, wallsOf } from "../../common/lesson/lesson";
import { columnName } from "../cellNames";

const SIDE = 32;
const MARGIN = 18;
const EDGE = 2;

interface Props {
  readonly board: LessonBoard;
  readonly frame: Pick<LessonFrame, "cells" | "current">;
  readonly label: string;
  /** Without the names of rows and columns. */
  readonly small?: boolean;
}

export function BoardPicture({ board, frame: { cells, current }, label, small }: Props): ReactElement {
  const { width, height, origin, turns } = board;
  const x = (cell: number): number => SIDE * (cell % width);
  const y = (cell: number): number => SIDE * Math.floor(cell / width);
  const { right, under } = wallsOf(board);
  const walls = [
    `M0 0h${SIDE * width}v${SIDE * height}H0z`,
    ...right.map((cell) => `M${x(cell) + SIDE} ${y(cell)}v${SIDE}`),
    ...under.map((cell) => `M${x(cell)} ${y(cell) + SIDE}h${SIDE}`),
  ];
  const margin = small ? EDGE : MARGIN;
  return (
    <svg
      className="lesson-board"
      role="img"
      aria-label={label}
      viewBox={`${-margin} ${-margin} ${SIDE * width + margin + EDGE} ${SIDE * height + margin + EDGE}`}
      style={{ maxWidth: 1.75 * (SIDE * width + margin) }}
    >
      {!small && (
        <g className="lesson-axes">
          {Array.from({ length: width }, (_, column) => (
            <text key={column} x={SIDE * (column + 0.5)} y={-6}>
              {columnName(origin.column + column)}
            </text>
          ))}
          {Array.from({ length: height }, (_, row) => (
            <text key={row} x={-10} y={SIDE * row + 20}>
              {origin.row + row + 1}
            </text>
          ))}
        </g>
      )}
      {cells.map(({ value, look }, cell) => (
        <g key={cell} data-look={look} transform={`translate(${x(cell)} ${y(cell)})`}>
          <rect width={SIDE} height={SIDE} />
          {turns && !small && (
            <text className="lesson-turn" x={2} y={8.5}>
              {turns[cell]}
            </text>
          )}
          <text x={SIDE / 2} y={24}>
            {value}
          </text>
        </g>
      ))}
      <path d={walls.join("")} />
      {current !== undefined && (
        <rect className="lesson-current" x={x(current)} y={y(current)} width={SIDE} height={SIDE} />
      )}
    </svg>
  );
}

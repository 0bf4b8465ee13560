import { makeStyles } from "@fluentui/react-components";
import { type ReactElement, useEffect, useRef } from "react";
import { latestOutcome } from "../../actions/activity";
import { type Frame, frameOf } from "../../actions/sudoku/frame";
import { HINT_COLOURS, markedCells } from "../../actions/sudoku/hint";
import type { Hint } from "../../actions/sudoku/shownHint";
import { type Shape, shapeOf } from "../../engines/sudoku/shape";
import type { Mark } from "../../engines/sudoku/tutor/step";
import { words } from "../../officeLanguage";
import { useObservable } from "../controls";
import { CELL, ShapeLines } from "./ShapeLines";

// The board is paper-white in every theme, like the sheet whose colours it repeats.
const MARGIN = 14;

const ROLES = ["pattern", "elimination", "placement"] as const;
type Role = (typeof ROLES)[number];
const INKS: Record<Role, string> = { pattern: "#0b57b8", elimination: "#a80000", placement: "#0b6a0b" };

const useStyles = makeStyles({
  figure: { margin: 0, display: "grid", gap: "4px", justifyItems: "center" },
  drawing: {
    backgroundColor: "#ffffff",
    forcedColorAdjust: "none",
    textAnchor: "middle",
    dominantBaseline: "central",
  },
  legend: { display: "flex", flexWrap: "wrap", gap: "2px 12px", fontSize: "12px" },
  key: { display: "inline-flex", alignItems: "center", gap: "4px" },
});

const edge = (index: number): number => index * CELL;

/** Where a candidate stands, and how large it is beside those of a 9×9. A cage's sum takes the top of a cell. */
function spotIn({ size, cages }: Shape, { cell, digit }: Mark): { x: number; y: number; scale: number } {
  const across = Math.ceil(Math.sqrt(size));
  const scale = Math.min(1, 3 / across) * (cages.length > 0 ? 0.72 : 1);
  const within = (index: number): number => CELL / 2 + (index - (across - 1) / 2) * 9.2 * scale;
  return {
    x: edge(cell % size) + within((digit - 1) % across),
    y: edge(Math.floor(cell / size)) + within(Math.floor((digit - 1) / across)) + (cages.length > 0 ? 2 : 0),
    scale,
  };
}

/** The grid with its candidates, and the step drawn on them. The message gives the same reasoning in words. */
export function HintBoard({ hint }: { hint: Hint }): ReactElement {
  const styles = useStyles();
  const text = words().sudoku.pane;
  const figure = useRef<HTMLElement>(null);
  // The message comes after the hint, and takes its room from the bottom of the tab.
  const outcome = useObservable(latestOutcome);
  useEffect(() => {
    if (outcome?.code === "hint-reason") figure.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);

  const { digits: grid, puzzle, step, candidates } = hint;
  const { givens } = puzzle;
  const shape = shapeOf(puzzle);
  const { size } = shape;
  const side = MARGIN + edge(size) + 2;
  const spotOf = (mark: Mark): ReturnType<typeof spotIn> => spotIn(shape, mark);
  const fills = new Map(
    markedCells(step, shape).flatMap(([layer, cells]) =>
      cells.map((cell) => [cell, HINT_COLOURS[layer].fill] as const),
    ),
  );
  const marks: Record<Role, Mark[]> = {
    pattern: step.candidates,
    elimination: step.eliminations,
    placement: step.placements,
  };
  const roleOf = ({ cell, digit }: Mark): Role | undefined =>
    ROLES.filter((role) => marks[role].some((mark) => mark.cell === cell && mark.digit === digit)).at(-1);

  return (
    <figure ref={figure} className={styles.figure}>
      <svg
        className={styles.drawing}
        width="100%"
        viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
        role="img"
        aria-label={text.candidates}
      >
        {[...fills].map(([cell, fill]) => (
          <rect
            key={cell}
            x={edge(cell % size)}
            y={edge(Math.floor(cell / size))}
            width={CELL}
            height={CELL}
            fill={fill}
          />
        ))}
        <ShapeLines puzzle={puzzle} />
        <Headings frame={frameOf(size)} />
        {step.links.map(({ from, to, strong }, index) => {
          const [start, end] = [spotOf(from), spotOf(to)];
          return (
            <path
              key={index}
              d={`M${start.x} ${start.y}L${end.x} ${end.y}`}
              stroke={INKS.pattern}
              strokeOpacity={0.6}
              strokeDasharray={strong ? undefined : "2 2"}
            />
          );
        })}
        {[...grid.keys()]
          .filter((cell) => grid[cell] !== 0)
          .map((cell) => (
            <text
              key={cell}
              x={edge((cell % size) + 0.5)}
              y={edge(Math.floor(cell / size) + 0.5)}
              fontSize={19}
              fontWeight={givens[cell] ? 600 : 400}
              fill={givens[cell] ? "#000000" : INKS.pattern}
            >
              {grid[cell]}
            </text>
          ))}
        {candidates.flatMap((digits, cell) =>
          digits.map((digit) => (
            <Candidate
              key={`${cell} ${digit}`}
              {...spotOf({ cell, digit })}
              digit={digit}
              part={roleOf({ cell, digit })}
            />
          )),
        )}
      </svg>
      <figcaption className={styles.legend}>
        {ROLES.filter((role) => marks[role].length > 0).map((role) => (
          <span key={role} className={styles.key}>
            <svg className={styles.drawing} width={16} height={16} viewBox="-6 -6 12 12" aria-hidden>
              <Candidate x={0} y={0} digit={marks[role][0].digit} part={role} />
            </svg>
            {text.legend[role]}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** The sheet's own row numbers and column letters. */
function Headings({ frame: { size, nameCell } }: { frame: Frame }): ReactElement {
  return (
    <g fontSize={9} fill="#505050">
      {Array.from({ length: size }, (_, index) => (
        <g key={index}>
          <text x={edge(index + 0.5)} y={-MARGIN / 2}>
            {nameCell(index).replace(/\d+/, "")}
          </text>
          <text x={-MARGIN / 2 - 1} y={edge(index + 0.5)}>
            {nameCell(size * index).replace(/\D+/, "")}
          </text>
        </g>
      ))}
    </g>
  );
}

/** Each part has a shape as well as a colour: a ring, a stroke through, or a solid square. */
function Candidate({
  x,
  y,
  digit,
  part,
  scale = 1,
}: {
  x: number;
  y: number;
  digit: number;
  part?: Role;
  scale?: number;
}): ReactElement {
  const ink = part ? INKS[part] : "#424242";
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      {part === "pattern" && <circle r={4.8} fill="#ffffff" stroke={ink} />}
      {part === "placement" && <rect x={-5} y={-5} width={10} height={10} rx={1} fill={ink} />}
      <text fontSize={9} fontWeight={part ? 700 : 400} fill={part === "placement" ? "#ffffff" : ink}>
        {digit}
      </text>
      {part === "elimination" && <path d="M-4.5 4.5L4.5 -4.5" stroke={ink} strokeWidth={1.1} />}
    </g>
  );
}

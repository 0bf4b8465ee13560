import { memo, type ReactElement } from "react";
import type { Highlight } from "../../engine/highlights";
import type { Tile } from "../../engine/picture";
import type { NameCell } from "../../../../common/words/parts";
import type { boardWords } from "../../words";
import { nameOfTile } from "../../words/speech";

/** "start" is where to begin a board whose mines are laid, and "played" is a move in a replay. */
export type Emphasis = Highlight | "start" | "played";

/** All that one cell shows. */
export interface TileLook {
  readonly tile: Tile;
  readonly emphasis?: Emphasis;
  /** Its chance of a mine. */
  readonly percent?: number;
  readonly isPressed?: boolean;
}

interface Props {
  readonly first: number;
  readonly looks: readonly TileLook[];
  /** The cell that Tab comes to, if it is in this row. */
  readonly cursor?: number;
  readonly nameCell: NameCell;
  readonly text: ReturnType<typeof boardWords>;
}

const HEAT_LEVELS = 4;

function Row({ first, looks, cursor, nameCell, text }: Props): ReactElement {
  return (
    <div role="row" className="mines-row">
      {looks.map(({ tile, emphasis, percent, isPressed }, column) => {
        const cell = first + column;
        const said = nameOfTile(tile, text);
        const odds = percent === undefined ? undefined : `${percent}%`;
        return (
          <div
            key={column}
            role="gridcell"
            tabIndex={cell === cursor ? 0 : -1}
            aria-label={text.cell([nameCell(cell), said, odds, emphasis && text.highlights[emphasis]])}
            data-cell={cell}
            data-tile={tile}
            data-open={typeof tile === "number" ? "" : undefined}
            data-emphasis={emphasis}
            data-heat={percent === undefined ? undefined : Math.floor((percent * HEAT_LEVELS) / 100)}
            data-pressed={isPressed ? "" : undefined}
          >
            {typeof tile === "number" ? tile || "" : percent}
          </div>
        );
      })}
    </div>
  );
}

const isSameLook = (a: TileLook, b: TileLook): boolean =>
  a.tile === b.tile && a.emphasis === b.emphasis && a.percent === b.percent && a.isPressed === b.isPressed;

/** A move redraws only the rows that it changes, which keeps 10,000 cells within a frame. */
export const TileRow = memo(
  Row,
  (old, next) =>
    old.cursor === next.cursor &&
    old.nameCell === next.nameCell &&
    old.text === next.text &&
    old.looks.length === next.looks.length &&
    old.looks.every((look, column) => isSameLook(look, next.looks[column])),
);

// The cells, between rulers that give their names. It draws what it is given, and has the keys that move and read.
import {
  type CSSProperties,
  type DOMAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { type Coordinates, coordinatesOf, type Size, cutIntoRows } from "../../engine/board";
import type { Words } from "../../../../common/words";
import "./theme.css";
import "./field.css";
import "./tiles.css";
import { columnName, namer } from "../../../../ui/cellNames";
import { type TileLook, TileRow } from "./TileRow";
import { EDGE_PX, RULER_PX, useCellSize } from "./useCellSize";
import { cellOfTarget } from "./usePointer";
import { keyOf } from "./keyOf";
import { useSpeech } from "../../../../ui/game/useSpeech";
import { boardWords } from "../../words";
import { type ReadOutScope, readOut, speechWords } from "../../words/speech";

/** How a board sits in its page. */
export interface BoardPlacement {
  readonly words: Words;
  /** The row and column, from 0, that its first cell is named for. */
  readonly origin: Coordinates;
  /** How much of the window's height is taken by other things, in pixels. */
  readonly reserved?: number;
  /** A lower window counts as this high, in a page that scrolls. Zooming in then makes the cells larger. */
  readonly leastHeight?: number;
}

interface Props extends BoardPlacement {
  readonly size: Size;
  readonly looks: readonly TileLook[];
  /** A cell to scroll to. */
  readonly focal?: number;
  /** Without them it is only to be looked at. */
  readonly handlers?: DOMAttributes<HTMLElement>;
  /** What the keys do in `handlers`, for a screen reader. */
  readonly keys?: string;
  /** Drawn above the cells, as wide as they are. */
  readonly header?: ReactNode;
  /** Drawn over the cells. */
  readonly overlay?: ReactNode;
  onFit?(fits: boolean): void;
}

const USUALLY_RESERVED_PX = 220;
const PAGE_ROWS = 10;
const READINGS: Record<string, ReadOutScope | undefined> = {
  KeyR: "row",
  KeyC: "column",
  KeyN: "neighbours",
};

export function MinefieldGrid(props: Props): ReactElement {
  const {
    words,
    origin,
    looks,
    focal,
    handlers,
    onFit,
    reserved = USUALLY_RESERVED_PX,
    leastHeight = 0,
  } = props;
  const { width, height } = props.size;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const { side, fits } = useCellSize(frame, props.size, reserved, leastHeight);
  const [focused, setFocused] = useState(focal ?? 0);
  const cursor = Math.min(focused, looks.length - 1);
  const nameCell = useMemo(() => namer({ width, height }, origin), [width, height, origin]);
  const { say, region } = useSpeech();
  const keysId = useId();

  useEffect(() => onFit?.(fits), [fits, onFit]);
  useEffect(() => {
    if (focal === undefined) return;
    setFocused(focal);
    // Or the next key would act on the cell that had the focus before.
    if (scroller.current?.contains(document.activeElement))
      scroller.current.querySelector<HTMLElement>(`[data-cell="${focal}"]`)?.focus({ preventScroll: true });
    bringIntoView(scroller.current as HTMLElement, coordinatesOf({ width, height }, focal), side);
  }, [focal, width, height, side]);

  const moveByKey = (event: KeyboardEvent<HTMLElement>): void => {
    const from = cellOfTarget(event.target, event.currentTarget) ?? cursor;
    const reading = READINGS[keyOf(event)];
    if (reading) {
      event.preventDefault();
      return say(
        readOut({ size: props.size, tiles: looks.map(({ tile }) => tile), nameCell }, reading, from, words),
      );
    }
    const next = destination(event, coordinatesOf(props.size, from), props.size);
    if (next === undefined) return handlers?.onKeyDown?.(event);
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  };

  const ruler = (length: number, name: (index: number) => string | number): ReactElement[] =>
    Array.from({ length }, (_, index) => <span key={index}>{name(index)}</span>);
  const sizes = {
    "--side": `${side}px`,
    "--ruler": `${RULER_PX}px`,
    "--edge": `${EDGE_PX}px`,
    "--window": `max(100vh, ${leastHeight}px)`,
    "--reserved": `${reserved}px`,
  };
  return (
    <div ref={frame} className="mines" style={sizes as CSSProperties}>
      <div className="mines-case">
        {props.header}
        <div className="mines-window">
          <div ref={scroller} className="mines-scroller">
            <div className="mines-ruled">
              <div className="mines-columns" aria-hidden>
                {ruler(width, (column) => columnName(origin.column + column))}
              </div>
              <div className="mines-rows" aria-hidden>
                {ruler(height, (row) => origin.row + row + 1)}
              </div>
              <div
                {...handlers}
                role="grid"
                aria-label={boardWords(words).grid(width, height)}
                aria-describedby={keysId}
                aria-readonly={!handlers}
                className="mines-grid"
                onKeyDown={moveByKey}
                onFocus={(event) => setFocused(cellOfTarget(event.target, event.currentTarget) ?? cursor)}
              >
                {cutIntoRows(props.size, looks).map((row, index) => (
                  <TileRow
                    key={index}
                    first={index * width}
                    looks={row}
                    cursor={Math.floor(cursor / width) === index ? cursor : undefined}
                    nameCell={nameCell}
                    text={boardWords(words)}
                  />
                ))}
              </div>
            </div>
          </div>
          {props.overlay}
        </div>
      </div>
      <span id={keysId} hidden>
        {words.sentences([props.keys, speechWords(words).readingKeys])}
      </span>
      {region}
    </div>
  );
}

function destination(event: KeyboardEvent, from: Coordinates, { width, height }: Size): number | undefined {
  const far = event.ctrlKey ? height : 0;
  const steps: Record<string, [down: number, across: number] | undefined> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-PAGE_ROWS, 0],
    PageDown: [PAGE_ROWS, 0],
    Home: [-far, -width],
    End: [far, width],
  };
  const step = steps[event.key];
  if (!step || event.altKey || event.metaKey) return undefined;
  const within = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index));
  return within(from.row + step[0], height) * width + within(from.column + step[1], width);
}

/** Unlike `scrollIntoView`, it leaves the page around the board where it is. */
function bringIntoView(scroller: HTMLElement, { row, column }: Coordinates, side: number): void {
  const centred = (index: number, scrolled: number, room: number): number => {
    const offset = index * side - scrolled;
    return offset >= side && offset <= room - RULER_PX - 2 * side ? scrolled : index * side - room / 2;
  };
  scroller.scrollLeft = centred(column, scroller.scrollLeft, scroller.clientWidth);
  scroller.scrollTop = centred(row, scroller.scrollTop, scroller.clientHeight);
}

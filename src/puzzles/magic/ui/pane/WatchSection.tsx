import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { CELL_ORDERS, type Trace, TracedSearch } from "../../engine/search/trace";
import { cellOrder } from "../../engine/search/cellOrder";
import { listOf, sumOf } from "../../engine/square";
import { words } from "../../../../excel/actions/officeLanguage";
import { Choice, Note, Row, Section } from "../../../../ui/pane";
import { magicWords } from "../../words";

const ORDERS = [3, 4] as const;
/** In tries a second. */
const SPEEDS = [3, 30, 1_000, 500_000] as const;
const PICTURES_A_SECOND = 20;

const useStyles = makeStyles({
  pair: { display: "grid", gridTemplateColumns: "1fr 1fr", gap: "12px", alignItems: "start" },
  search: { display: "grid", gap: "4px", margin: 0, fontVariantNumeric: "tabular-nums" },
  name: { fontWeight: tokens.fontWeightSemibold },
  grid: {
    width: "100%",
    maxWidth: "150px",
    tableLayout: "fixed",
    borderCollapse: "collapse",
    textAlign: "center",
  },
  cell: {
    position: "relative",
    height: "32px",
    border: `1px solid ${tokens.colorNeutralStrokeAccessible}`,
    fontSize: tokens.fontSizeBase400,
  },
  place: {
    position: "absolute",
    top: 0,
    left: "2px",
    fontSize: "9px",
    lineHeight: "11px",
    color: tokens.colorNeutralForeground3,
  },
  last: {
    fontWeight: tokens.fontWeightBold,
    outline: `2px solid ${tokens.colorBrandStroke1}`,
    outlineOffset: "-2px",
  },
  wrong: { backgroundColor: tokens.colorStatusDangerBackground2 },
  magic: { backgroundColor: tokens.colorStatusSuccessBackground2 },
  // Two lines' room, so that the buttons do not jump.
  state: { minHeight: "32px", fontSize: tokens.fontSizeBase200, lineHeight: "16px" },
});

export function WatchSection(): ReactElement {
  const [order, setOrder] = useState<number>(3);
  const [round, setRound] = useState(0);
  const text = magicWords(words()).pane;
  return (
    <Section title={text.watch.title}>
      <Note>{text.watch.hint}</Note>
      <Choice
        label={text.size}
        value={order}
        options={ORDERS}
        name={(side) => `${side}×${side}`}
        onChange={(side) => setOrder(side)}
      />
      <Race key={`${order} ${round}`} order={order} onReset={() => setRound(round + 1)} />
    </Section>
  );
}

/** The two searches, try for try. One that finds a square waits there until the other has found one too. */
function Race({ order, onReset }: { readonly order: number; onReset(): void }): ReactElement {
  const styles = useStyles();
  const text = magicWords(words()).pane.watch;
  const [searches] = useState(() => CELL_ORDERS.map((by) => new TracedSearch(order, by)));
  const [traces, setTraces] = useState(() => searches.map(({ trace }) => trace));
  const [speed, setSpeed] = useState<number>(order === 3 ? SPEEDS[1] : SPEEDS[3]);
  const [isPlaying, setPlaying] = useState(false);

  const advance = useCallback(
    (tries: number) => {
      const behind = searches.filter(({ trace }) => trace.state === "searching");
      for (const search of behind.length > 0 ? behind : searches) search.advance(tries);
      const now = searches.map(({ trace }) => trace);
      setTraces(now);
      if (now.every(({ state }) => state !== "searching")) setPlaying(false);
    },
    [searches],
  );
  useEffect(() => {
    if (!isPlaying) return undefined;
    const pictures = Math.min(speed, PICTURES_A_SECOND);
    const timer = setInterval(() => advance(Math.round(speed / pictures)), 1000 / pictures);
    return () => clearInterval(timer);
  }, [isPlaying, speed, advance]);

  const isOver = traces.every(({ state }) => state === "exhausted");
  const step = (): void => {
    setPlaying(false);
    advance(1);
  };
  return (
    <>
      <div className={styles.pair} aria-live={isPlaying ? "off" : "polite"}>
        {CELL_ORDERS.map((by, index) => (
          <Search
            key={by}
            name={text.orders[by]}
            places={by === "diagonals" ? cellOrder(order).flat() : listOf(order * order, (cell) => cell)}
            trace={traces[index]}
          />
        ))}
      </div>
      <Row>
        <Button appearance="primary" disabledFocusable={isOver} onClick={() => setPlaying(!isPlaying)}>
          {isPlaying ? text.pause : text.play}
        </Button>
        <Button disabledFocusable={isOver} onClick={step}>
          {text.step}
        </Button>
        <Button onClick={onReset}>{text.reset}</Button>
      </Row>
      <Choice
        label={text.speed}
        value={speed}
        options={SPEEDS}
        name={text.triesASecond}
        onChange={(tries) => setSpeed(tries)}
      />
    </>
  );
}

interface SearchProps {
  readonly name: string;
  /** When each cell's turn comes, from 0. */
  readonly places: readonly number[];
  readonly trace: Trace;
}

function Search({ name, places, trace }: SearchProps): ReactElement {
  const styles = useStyles();
  const text = magicWords(words()).pane.watch;
  const { cells, wrongLine, state, found } = trace;
  const order = Math.sqrt(cells.length);
  const classOf = (cell: number): string =>
    mergeClasses(
      styles.cell,
      wrongLine?.includes(cell) && styles.wrong,
      state === "found" && styles.magic,
      cell === trace.cell && styles.last,
    );
  const states = {
    searching: wrongLine ? text.wrongLine(sumOf(wrongLine.map((cell) => cells[cell]))) : "",
    found: text.found(found),
    exhausted: text.exhausted(found),
  };
  return (
    <figure className={styles.search} aria-label={name}>
      <figcaption className={styles.name}>{name}</figcaption>
      <table className={styles.grid}>
        <tbody>
          {listOf(order, (row) => (
            <tr key={row}>
              {listOf(order, (column) => row * order + column).map((cell) => (
                <td key={cell} className={classOf(cell)}>
                  <span className={styles.place} aria-hidden>
                    {places[cell] + 1}
                  </span>
                  {cells[cell] || ""}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div>{text.tries(trace.tries)}</div>
      <div className={styles.state}>{states[state]}</div>
    </figure>
  );
}

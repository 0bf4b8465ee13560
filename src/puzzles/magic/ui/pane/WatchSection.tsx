import { type ReactElement, useCallback, useEffect, useState } from "react";
import { CELL_ORDERS, type Trace, TracedSearch } from "../../engine/search/trace";
import { cellOrder } from "../../engine/search/cellOrder";
import { listOf, sumOf } from "../../engine/square";
import { words } from "../../../../excel/actions/officeLanguage";
import { magicWords } from "../../words";
import { Button, Disclosure, Note, Row, Segmented, Select, icons } from "../../../../ui";
import "./watch.css";

const ORDERS = [3, 4] as const;
/** In tries a second. */
const SPEEDS = [3, 30, 1_000, 500_000] as const;
const PICTURES_A_SECOND = 20;

export function WatchSection(): ReactElement {
  const [order, setOrder] = useState<number>(3);
  const [round, setRound] = useState(0);
  const text = magicWords(words()).pane;
  return (
    <Disclosure icon={icons.eye} startsOpen title={text.watch.title}>
      <Note>{text.watch.hint}</Note>
      <Segmented
        label={text.size}
        value={order}
        options={ORDERS}
        name={(side) => `${side}×${side}`}
        onChange={(side) => setOrder(side)}
      />
      <Race key={`${order} ${round}`} order={order} onReset={() => setRound(round + 1)} />
    </Disclosure>
  );
}

/** The two searches, try for try. One that finds a square waits there until the other has found one too. */
function Race({ order, onReset }: { readonly order: number; onReset(): void }): ReactElement {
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
      <div className="magic-race" aria-live={isPlaying ? "off" : "polite"}>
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
        <Button primary disabled={isOver} onClick={() => setPlaying(!isPlaying)}>
          {isPlaying ? text.pause : text.play}
        </Button>
        <Button disabled={isOver} onClick={step}>
          {text.step}
        </Button>
        <Button onClick={onReset}>{text.reset}</Button>
      </Row>
      <Select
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
  const text = magicWords(words()).pane.watch;
  const { cells, wrongLine, state, found } = trace;
  const order = Math.sqrt(cells.length);
  const states = {
    searching: wrongLine ? text.wrongLine(sumOf(wrongLine.map((cell) => cells[cell]))) : "",
    found: text.found(found),
    exhausted: text.exhausted(found),
  };
  return (
    <figure aria-label={name}>
      <figcaption>{name}</figcaption>
      <table>
        <tbody>
          {listOf(order, (row) => (
            <tr key={row}>
              {listOf(order, (column) => row * order + column).map((cell) => (
                <td
                  key={cell}
                  data-state={state === "found" ? "magic" : wrongLine?.includes(cell) ? "wrong" : undefined}
                  data-last={cell === trace.cell || undefined}
                >
                  <span aria-hidden>{places[cell] + 1}</span>
                  {cells[cell] || ""}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div>{text.tries(trace.tries)}</div>
      <small>{states[state]}</small>
    </figure>
  );
}

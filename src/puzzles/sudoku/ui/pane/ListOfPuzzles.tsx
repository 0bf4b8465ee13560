import { Button, makeStyles } from "@fluentui/react-components";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import {
  type PuzzleList,
  levelsOfListed,
  playListed,
  solveListed,
  takeListedForBook,
} from "../../actions/list";
import type { Listed } from "../../engine/listing";
import type { Level } from "../../engine/tutor/levels";
import { describeError, positionIn } from "../../words/errors";
import { listWords } from "../../words/list";
import { words } from "../../../../excel/actions/officeLanguage";
import { BookPanel } from "./BookSection";
import { ActionButton, NumberField, Row, useValidity } from "../../../../ui/pane";
import { kindWords, sudokuWords } from "../../words";

const PER_PAGE = 10;

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyleType: "none", display: "grid", gap: "4px" },
  item: { display: "flex", alignItems: "center", gap: "8px" },
  words: { flexGrow: 1, minWidth: 0 },
});

/** A page of a list, with each puzzle's kind and level. */
export function ListOfPuzzles({ list }: { list: PuzzleList }): ReactElement {
  const styles = useStyles();
  const text = listWords(words()).pane;
  const { entries } = list;
  const [first, setFirst] = useState(0);
  const [showsBook, setShowsBook] = useState(false);
  const validity = useValidity(() => Promise.resolve());
  const page = useMemo(() => entries.slice(first, first + PER_PAGE), [entries, first]);
  const levels = useLevels(page);
  return (
    <>
      <ol className={styles.list} aria-label={text.list}>
        {page.map((entry, index) => {
          const { puzzle } = entry;
          const number = first + index + 1;
          return (
            <li key={number} className={styles.item}>
              <span className={styles.words}>
                {number}. {describe(entry, levels && (levels[index] ?? "none"))}
              </span>
              {puzzle && (
                <Button
                  size="small"
                  aria-label={text.playNumber(number)}
                  onClick={() => void playListed(puzzle)}
                >
                  {text.play}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {entries.length > PER_PAGE && (
        <Row>
          <Button disabledFocusable={first === 0} onClick={() => setFirst(Math.max(0, first - PER_PAGE))}>
            {text.earlier}
          </Button>
          <NumberField
            label={text.from(entries.length)}
            value={first + 1}
            range={[1, entries.length]}
            onChange={(number) => setFirst(number - 1)}
            validity={validity}
          />
          <Button
            disabledFocusable={first + PER_PAGE >= entries.length}
            onClick={() => setFirst(first + PER_PAGE)}
          >
            {text.later}
          </Button>
        </Row>
      )}
      <Row>
        <ActionButton run={() => solveListed(list)}>{text.solveAll}</ActionButton>
        <ActionButton
          run={() => takeListedForBook(list, first).then(({ tone }) => setShowsBook(tone === "success"))}
        >
          {text.makeBook}
        </ActionButton>
      </Row>
      {showsBook && <BookPanel />}
    </>
  );
}

function useLevels(page: readonly Listed[]): (Level | undefined)[] | undefined {
  const [found, setFound] = useState<{ page: readonly Listed[]; levels: (Level | undefined)[] }>();
  useEffect(() => {
    const turning = new AbortController();
    levelsOfListed(page, turning.signal).then(
      (levels) => setFound({ page, levels }),
      (error: unknown) => turning.signal.aborted || console.error(error),
    );
    return () => turning.abort();
  }, [page]);
  return found?.page === page ? found.levels : undefined;
}

function describe({ line, kind, error }: Listed, level?: Level | "none"): string {
  const sudoku = sudokuWords(words());
  const sudokuKinds = kindWords(words());
  const sudokuList = listWords(words());
  if (error) return `${sudokuList.line(line)}: ${describeError(words(), error, positionIn(words(), error))}`;
  const { rating, noLevel } = sudokuList.pane;
  return sudokuKinds.title(
    kind ?? CLASSIC,
    level === "none" ? noLevel : level ? sudoku.levels[level] : rating,
  );
}

const CLASSIC = { size: 9, jigsaw: false, diagonals: false, killer: false };

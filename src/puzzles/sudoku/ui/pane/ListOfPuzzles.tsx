import { type ReactElement, useCallback, useMemo, useState } from "react";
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
import { choosePlace } from "../../../../excel/actions/places";
import type { JobWatcher } from "../../../../common/worker/compute";
import { kindWords, sudokuWords } from "../../words";
import { Button, NumberField, Row, useJob } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";
import "./pane.css";

const PER_PAGE = 10;

/** A page of a list, with each puzzle's kind and level. */
export function ListOfPuzzles({ list }: { list: PuzzleList }): ReactElement {
  const text = listWords(words()).pane;
  const { entries } = list;
  const [first, setFirst] = useState(0);
  const page = useMemo(() => entries.slice(first, first + PER_PAGE), [entries, first]);
  const { result: levels } = useJob(
    useCallback(({ signal }: JobWatcher) => levelsOfListed(page, signal), [page]),
  );
  return (
    <>
      <ol className="puzzle-list" aria-label={text.list}>
        {page.map((entry, index) => {
          const { puzzle } = entry;
          const number = first + index + 1;
          return (
            <li key={number}>
              <span>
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
          <Button disabled={first === 0} onClick={() => setFirst(Math.max(0, first - PER_PAGE))}>
            {text.earlier}
          </Button>
          <NumberField
            label={text.from(entries.length)}
            value={first + 1}
            range={[1, entries.length]}
            onChange={(number) => setFirst(number - 1)}
          />
          <Button disabled={first + PER_PAGE >= entries.length} onClick={() => setFirst(first + PER_PAGE)}>
            {text.later}
          </Button>
        </Row>
      )}
      <Row>
        <ActionButton run={() => solveListed(list)}>{text.solveAll}</ActionButton>
        <ActionButton
          run={() =>
            takeListedForBook(list, first).then(
              ({ tone }) => tone === "success" && choosePlace("sudoku", "print"),
            )
          }
        >
          {text.makeBook}
        </ActionButton>
      </Row>
    </>
  );
}

function describe({ line, address, kind, error }: Listed, level?: Level | "none"): string {
  const sudoku = sudokuWords(words());
  const sudokuKinds = kindWords(words());
  const sudokuList = listWords(words());
  if (error)
    return `${address ?? sudokuList.line(line)}: ${describeError(words(), error, positionIn(words(), error))}`;
  const { rating, noLevel } = sudokuList.pane;
  return sudokuKinds.title(
    kind ?? CLASSIC,
    level === "none" ? noLevel : level ? sudoku.levels[level] : rating,
  );
}

const CLASSIC = { size: 9, jigsaw: false, diagonals: false, killer: false };

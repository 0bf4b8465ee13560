import { type ReactElement, useEffect, useState } from "react";
import { Button, Note, NumberField, useObservable } from "../../../../ui";
import { Deferred } from "../../../../ui/page/Loaded";
import { PageNotice } from "../../../../ui/page/notice";
import { Columns, Panel, showBoard, wordsOfPage } from "../../../../ui/page/page";
import type { Listed } from "../../engine/listing";
import { writePuzzle } from "../../engine/text/write";
import { kindWords } from "../../words";
import { listWords } from "../../words/list";
import { pageWords } from "../../words/page";
import { PasteBox } from "../PasteBox";
import { PictureEntry } from "../picture/PictureEntry";
import { shownPicture } from "../picture/shown";
import { choices, takePuzzle, takeSource, wordsOfFault } from "./enter";

const CLASSIC = { size: 9, jigsaw: false, diagonals: false, killer: false };
const MOST_FAULTS_TOLD = 5;
const list = listWords(wordsOfPage);

const loadSetter = (): Promise<typeof import("../setter/PuzzleSetter")> => import("../setter/PuzzleSetter");

const describeEntry = ({ address, line, error, kind }: Listed): string =>
  `${address ?? list.line(line)}: ${error ? wordsOfFault(error) : kindWords(wordsOfPage).title(kind ?? CLASSIC)}`;

/** One of a file's puzzles, by its number. */
function Choice({ entries }: { readonly entries: readonly Listed[] }): ReactElement {
  const [chosen, choose] = useState({ entries, number: 1 });
  const number = chosen.entries === entries ? chosen.number : 1;
  const { puzzle } = entries[number - 1];
  const bad = entries.filter((entry) => entry.error);
  const badLines = bad.map((entry) => entry.address ?? entry.line);
  return (
    <Panel>
      <p role="status">{list.listed(entries.length - badLines.length, badLines)}</p>
      {bad.slice(0, MOST_FAULTS_TOLD).map((entry, index) => (
        <Note key={index}>{describeEntry(entry)}</Note>
      ))}
      <NumberField
        label={list.pane.from(entries.length)}
        value={number}
        range={[1, entries.length]}
        onChange={(next) => choose({ entries, number: next })}
      />
      <Note>{describeEntry(entries[number - 1])}</Note>
      <Button primary disabled={!puzzle} onClick={() => puzzle && void takePuzzle(puzzle)}>
        {list.pane.playNumber(number)}
      </Button>
    </Panel>
  );
}

/** It stays in the page while hidden, so that what was typed is still there to be mended. */
export function EnterPlace({ isShown }: { readonly isShown: boolean }): ReactElement {
  const entries = useObservable(choices);
  const isPictured = useObservable(shownPicture) !== undefined;
  useEffect(() => void (isPictured && showBoard()), [isPictured]);
  const picture = <PictureEntry words={wordsOfPage} target="board" onPuzzle={takePuzzle} />;
  const setter = (
    <Deferred load={loadSetter}>
      {({ PuzzleSetter }) => (
        <PuzzleSetter
          startsPlain
          words={wordsOfPage}
          onPlay={(puzzle) => void takePuzzle(writePuzzle(puzzle))}
        />
      )}
    </Deferred>
  );
  return (
    <div className={isPictured ? "sudoku-pictured" : "sudoku-enter"}>
      <Columns board={isPictured ? picture : setter} hasControls={!isPictured}>
        {isShown && <PageNotice />}
        {entries.length > 0 && <Choice entries={entries} />}
        <Panel isControls title={pageWords(wordsOfPage).bring}>
          {!isPictured && picture}
          <PasteBox words={wordsOfPage} onSource={takeSource} />
        </Panel>
      </Columns>
    </div>
  );
}

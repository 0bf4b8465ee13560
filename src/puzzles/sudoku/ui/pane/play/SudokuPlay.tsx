import { type ReactElement, useEffect, useMemo, useRef, useSyncExternalStore } from "react";
import { latestOutcome } from "../../../../../excel/actions/activity";
import { isPaneOpen } from "../../../../../excel/actions/pane";
import { hintOnBoard } from "../../../actions/hint";
import { followSudoku, setWindowInSight } from "../../../actions/play/following";
import { activeGame } from "../../../actions/play/games";
import { continueSudokuElsewhere, restoreGivens } from "../../../actions/play/rescue";
import type { SheetGame } from "../../../actions/play/sheetGame";
import { startPlaying } from "../../../actions/startPlaying";
import { SudokuPlayer } from "../../board/SudokuPlayer";
import { digitsIn } from "../../../engine/play/position";
import { axesOf, cellNamer } from "../../../words/cells";
import { words } from "../../../../../excel/actions/officeLanguage";
import { addressOf as rangeOf } from "../../../../../print/layout/area";
import { frameFor } from "../../../sheet/frame";
import { ActionButton, Note, Row, Stack, useObservable } from "../../../../../ui/pane";
import { isEnteringShape } from "../ShapeSection";
import { ProofTree } from "../study/StepView";
import { useStudyChoices } from "../study/useStudyChoices";
import { playWords } from "../../../words";
import "./room.css";

let isWatching = false;

/** For the life of the page, since the game goes on in the cells whichever tab is showing. */
function watchWindow(): void {
  if (isWatching) return;
  isWatching = true;
  // A closed pane is hidden too, but then the sheet is still in sight.
  const tell = (): void => setWindowInSight(!document.hidden || !isPaneOpen.get());
  document.addEventListener("visibilitychange", tell);
  isPaneOpen.subscribe(tell);
  addEventListener("pagehide", () => activeGame.get()?.remember());
  addEventListener("focus", () => void (activeGame.get() && followSudoku()));
}

/** The board of the active sheet, if that is a sudoku's. */
export function SudokuPlay(): ReactElement | null {
  const game = useObservable(activeGame);
  const isEntering = useObservable(isEnteringShape);
  useEffect(() => {
    watchWindow();
    void followSudoku();
  }, []);
  return game && !isEntering ? <DraftOrGame key={`${game.sheetId} ${game.digest}`} game={game} /> : null;
}

function DraftOrGame({ game }: { game: SheetGame }): ReactElement {
  return useObservable(game.isDraft) ? <Draft game={game} /> : <Playing game={game} />;
}

/** In place of the board, so that no move can be mistaken for a given, nor a given for a move. */
function Draft({ game: { sheetId, state } }: { game: SheetGame }): ReactElement {
  const text = playWords(words());
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.closest("[role=tabpanel]")?.scrollTo(0, 0), []);
  return (
    <div ref={top}>
      <Stack>
        <Note>{text.entering(rangeOf(frameFor(state.puzzle.givens).grid))}</Note>
        <ActionButton primary run={() => startPlaying(sheetId)}>
          {text.startPlaying}
        </ActionButton>
      </Stack>
    </div>
  );
}

function Playing({ game }: { game: SheetGame }): ReactElement {
  const { runner } = game;
  const { hint, state } = useSyncExternalStore(runner.subscribe, () => runner.view);
  const { foreign, changedGivens } = useObservable(game.obstacles);
  const text = playWords(words());
  const { nameCell: addressOf, list, size } = useMemo(() => frameFor(state.puzzle.givens), [state.puzzle]);
  const { naming } = useStudyChoices();

  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.body.classList.add("has-sudoku-board");
    top.current?.closest("[role=tabpanel]")?.scrollTo(0, 0);
    return () => document.body.classList.remove("has-sudoku-board");
  }, []);
  useEffect(() => {
    if (hint) top.current?.querySelector("[role=grid]")?.scrollIntoView({ block: "nearest" });
  }, [hint]);

  return (
    <>
      {changedGivens.length > 0 && (
        <>
          <div role="alert">
            <Note>{text.givensChanged(list(changedGivens))}</Note>
          </div>
          <Row>
            <ActionButton run={() => restoreGivens(game.sheetId)}>{text.restoreGivens}</ActionButton>
            <ActionButton run={() => continueSudokuElsewhere(game)}>{text.continueElsewhere}</ActionButton>
          </Row>
        </>
      )}
      <div ref={top} className="sudoku-room">
        <SudokuPlayer
          runner={runner}
          words={words()}
          nameCell={cellNamer(naming, size)}
          axes={axesOf(naming, size)}
          foreign={foreign}
          onHint={(how) => void hintOnBoard(game, how)}
          onForeign={(cell) =>
            latestOutcome.set({ tone: "warning", code: "occupied", message: text.foreign(addressOf(cell)) })
          }
        />
      </div>
      {hint?.stage === "reason" && hint.advice.kind === "step" && (
        <ProofTree
          setting={state}
          naming={naming}
          scene={{ ...hint.advice, digits: digitsIn(hint.position) }}
        />
      )}
    </>
  );
}

import { type ReactElement, useEffect, useMemo, useRef, useSyncExternalStore } from "react";
import { latestOutcome } from "../../../../../excel/actions/activity";
import { hintOnBoard } from "../../../actions/hint";
import { followSudoku } from "../../../actions/play/following";
import { activeGame, largeBoard, openLargeBoard } from "../../../actions/play/games";
import { continueSudokuElsewhere, restoreGivens } from "../../../actions/play/rescue";
import type { SheetGame } from "../../../actions/play/sheetGame";
import { checkSudoku } from "../../../actions/check";
import { solveSudoku } from "../../../actions/solve";
import { ShareSudoku } from "../../board/ShareSudoku";
import { SudokuPlayer } from "../../board/SudokuPlayer";
import { digitsIn } from "../../../engine/play/position";
import { axesOf, cellNamer } from "../../../words/cells";
import { words } from "../../../../../excel/actions/officeLanguage";
import { frameFor } from "../../../sheet/frame";
import { useStage } from "../useStage";
import { ProofTree } from "../study/StepView";
import { useStudyChoices } from "../study/useStudyChoices";
import { playWords, sudokuWords } from "../../../words";
import { finishText } from "../../../words/playParts";
import { Message, Toolbar, icons, useObservable } from "../../../../../ui";
import { ActionButton, InLargeWindow, scrollToTop } from "../../../../../ui/pane";
import "./room.css";

/** The board of the active sheet, if that is a sudoku's. */
export function SudokuPlay(): ReactElement | null {
  const game = useObservable(activeGame);
  const stage = useStage();
  useEffect(() => {
    void followSudoku();
    // Excel may have dropped the event of an entry.
    const lookAgain = (): void => void (activeGame.get() && followSudoku());
    addEventListener("focus", lookAgain);
    return () => removeEventListener("focus", lookAgain);
  }, []);
  return game && stage !== "draft" ? <Playing key={`${game.sheetId} ${game.digest}`} game={game} /> : null;
}

function Playing({ game }: { game: SheetGame }): ReactElement {
  const { runner } = game;
  const { hint, state } = useSyncExternalStore(runner.subscribe, () => runner.view);
  const { foreign, changedGivens } = useObservable(game.obstacles);
  const text = playWords(words());
  const { nameCell: addressOf, list, size } = useMemo(() => frameFor(state.puzzle.givens), [state.puzzle]);
  const { naming } = useStudyChoices();
  const outcome = useObservable(latestOutcome);
  const isLarge = useObservable(largeBoard.isOpen);

  const top = useRef<HTMLDivElement>(null);
  useEffect(() => scrollToTop(top.current), []);
  useEffect(() => {
    if (hint) top.current?.querySelector("[role=grid]")?.scrollIntoView({ block: "nearest" });
  }, [hint]);

  return (
    <>
      {changedGivens.length > 0 && (
        <Message
          role="alert"
          tone="warning"
          offers={[
            { label: text.restoreGivens, run: () => restoreGivens(game.sheetId) },
            { label: text.continueElsewhere, run: () => continueSudokuElsewhere(game) },
          ]}
        >
          {text.givensChanged(list(changedGivens))}
        </Message>
      )}
      <div ref={top} className="sudoku-room" data-replies>
        <Toolbar className="pane-commands" label={words().pane.commands}>
          {state.status === "finished" ? (
            <ShareSudoku game={runner.game} words={words()} />
          ) : (
            <Commands isLarge={isLarge} />
          )}
        </Toolbar>
        {isLarge ? (
          <InLargeWindow onClose={largeBoard.close} />
        ) : (
          <SudokuPlayer
            runner={runner}
            words={words()}
            nameCell={cellNamer(naming, size)}
            axes={axesOf(naming, size)}
            foreign={foreign}
            isHintOffered={Boolean(outcome?.offers?.length) && /^(hint-|applied)/.test(outcome?.code ?? "")}
            finish={
              state.result && outcome?.code !== "solved" ? (
                <Message tone="success">{finishText(words(), state.result)}</Message>
              ) : null
            }
            onHint={(how) => void hintOnBoard(game, how)}
            onForeign={(cell) =>
              latestOutcome.set({ tone: "warning", code: "occupied", message: text.foreign(addressOf(cell)) })
            }
          />
        )}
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

function Commands({ isLarge }: { readonly isLarge: boolean }): ReactElement {
  const { check, solve } = sudokuWords(words()).pane;
  const { largeWindow } = words().pane;
  return (
    <>
      <ActionButton icon={icons.checkCircle} run={checkSudoku}>
        {check}
      </ActionButton>
      <ActionButton icon={icons.solve} run={solveSudoku}>
        {solve}
      </ActionButton>
      {!isLarge && (
        <ActionButton icon={icons.expand} run={openLargeBoard}>
          {largeWindow.open}
        </ActionButton>
      )}
    </>
  );
}

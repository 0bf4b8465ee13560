import type { ReactElement } from "react";
import { words } from "../../../../excel/actions/officeLanguage";
import { newMinesweeper, todaysBoard } from "../../actions/newGame";
import { options } from "../../actions/options";
import { activeGame } from "../../actions/sync/sheets";
import { isOver } from "../../engine/rules";
import { minesweeperWords } from "../../words";
import { BoardChoice } from "./BoardChoice";
import { CalendarSection } from "./CalendarSection";
import { GamePanel } from "./GamePanel";
import { OptionsSection } from "./OptionsSection";
import { ReplaySection } from "./ReplaySection";
import { StatisticsSection } from "./StatisticsSection";
import { PICTURE } from "./Welcome";
import { Form, icons, useObservable, useValidity } from "../../../../ui";
import { ActionButton, Replies, EmptyState } from "../../../../ui/pane";
import { logOf } from "../../engine/gameRules";

/** The active sheet's game, and the next one. */
export function PlayPlace(): ReactElement {
  const chosen = useObservable(options.current);
  const game = useObservable(activeGame);
  const validity = useValidity(newMinesweeper, options);
  const text = minesweeperWords(words());
  const hasEnded = game && isOver(game.state);
  return (
    <Form validity={validity}>
      {!game && <EmptyState picture={PICTURE}>{text.intro}</EmptyState>}
      <Replies>
        <BoardChoice chosen={chosen}>
          <ActionButton primary={!game || hasEnded} run={newMinesweeper} disabled={validity.isInvalid}>
            {text.newGame}
          </ActionButton>
        </BoardChoice>
        {game && <GamePanel game={game} />}
      </Replies>
      <ActionButton icon={icons.calendar} run={todaysBoard}>
        {text.todaysBoard}
      </ActionButton>
      {hasEnded && <ReplaySection game={logOf(game)} />}
      <CalendarSection />
      <OptionsSection chosen={chosen} game={game} validity={validity} />
      <StatisticsSection />
    </Form>
  );
}

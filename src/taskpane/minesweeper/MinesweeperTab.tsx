import type { ReactElement } from "react";
import { flagCell, openCell } from "../../actions/minesweeper/moves";
import { newMinesweeper, newMinesweeperSheet } from "../../actions/minesweeper/newGame";
import { CONTROLS, isOn, options } from "../../actions/minesweeper/options";
import { setSwitch } from "../../actions/minesweeper/switches";
import { activeMatch } from "../../actions/minesweeper/table";
import { words } from "../../officeLanguage";
import {
  ActionButton,
  Choice,
  Note,
  Row,
  Section,
  Stack,
  Toggle,
  useObservable,
  usePreferences,
  useValidity,
} from "../controls";
import { BestTimes } from "./BestTimes";
import { BoardChoice } from "./BoardChoice";
import { GamePanel } from "./GamePanel";

export function MinesweeperTab(): ReactElement {
  const chosen = usePreferences(options);
  const match = useObservable(activeMatch);
  const validity = useValidity(newMinesweeper, options);
  const text = words().minesweeper;
  return (
    <Stack>
      <ActionButton primary run={newMinesweeper} disabled={validity.isInvalid}>
        {text.newGame}
      </ActionButton>
      {match ? <GamePanel match={match} /> : <Note>{text.intro}</Note>}
      <BoardChoice chosen={chosen} validity={validity} />
      <Section title={text.options}>
        <Toggle
          label={text.noGuess}
          value={isOn(chosen, "noGuess")}
          onChange={(on) => void setSwitch("noGuess", on)}
        />
        <Note>{text.noGuessNote}</Note>
        <Toggle
          label={text.preventPeeking}
          value={isOn(chosen, "preventPeeking")}
          onChange={(on) => void setSwitch("preventPeeking", on)}
        />
        <Note>{text.preventPeekingNote}</Note>
        <Choice
          label={text.controls}
          value={chosen.controls}
          options={CONTROLS}
          name={(controls) => text.controlNames[controls]}
          onChange={(controls) => void options.change({ controls })}
        />
        <Note>{words().sentences([text.controlNotes[chosen.controls], text.chordNote])}</Note>
        {chosen.controls === "click" && (
          <Row>
            <ActionButton run={openCell}>{text.openSelected}</ActionButton>
            <ActionButton run={flagCell}>{text.flagSelected}</ActionButton>
          </Row>
        )}
        <ActionButton run={newMinesweeperSheet} disabled={validity.isInvalid}>
          {text.newSheet}
        </ActionButton>
      </Section>
      <Section title={text.bestTimes}>
        <BestTimes />
      </Section>
    </Stack>
  );
}

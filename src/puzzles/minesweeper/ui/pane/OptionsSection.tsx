import { ToggleButton } from "@fluentui/react-components";
import { Fragment, type ReactElement } from "react";
import { flagCell, openCell, setFlagMode } from "../../actions/moves";
import { newMinesweeperSheet } from "../../actions/newGame";
import { CONTROLS, type Options, isOn } from "../../actions/options";
import type { SheetGame } from "../../actions/sheetGame";
import { setControls, setSwitch } from "../../actions/switches";
import { words } from "../../../../excel/actions/officeLanguage";
import { ActionButton, Choice, Note, Row, Section, Toggle, type Validity } from "../../../../ui/pane";
import { minesweeperWords } from "../../words";

const SWITCHES = ["noGuess", "deep", "preventPeeking"] as const;
const CONTROL_CHOICES = ["usual", ...CONTROLS] as const;

interface Props {
  readonly chosen: Options;
  readonly game: SheetGame | undefined;
  readonly validity: Validity;
}

export function OptionsSection({ chosen, game, validity }: Props): ReactElement {
  const text = minesweeperWords(words());
  const controls = chosen.controls ?? "usual";
  return (
    <Section title={text.options}>
      {SWITCHES.map((name) => (
        <Fragment key={name}>
          <Toggle label={text[name]} value={isOn(chosen, name)} onChange={(on) => void setSwitch(name, on)} />
          <Note>{text[`${name}Note`]}</Note>
        </Fragment>
      ))}
      <Choice
        label={text.controls}
        value={controls}
        options={CONTROL_CHOICES}
        name={(choice) => text.controlNames[choice]}
        onChange={(choice) => void setControls(choice === "usual" ? null : choice)}
      />
      <Note>{words().sentences([text.controlNotes[controls], text.chordNote])}</Note>
      {game && <SheetControls flagging={game.flagging} />}
      <ActionButton run={newMinesweeperSheet} disabled={validity.isInvalid}>
        {text.newSheet}
      </ActionButton>
    </Section>
  );
}

function SheetControls({ flagging }: { readonly flagging: boolean }): ReactElement {
  const text = minesweeperWords(words());
  const side = (flags: boolean, label: string): ReactElement => (
    <ToggleButton checked={flagging === flags} onClick={() => void setFlagMode(flags)}>
      <span aria-hidden>{flagging === flags ? "◉" : "○"}&nbsp;</span>
      {label}
    </ToggleButton>
  );
  return (
    <>
      <div role="group" aria-label={text.mode}>
        <Row>
          {side(false, text.open)}
          {side(true, text.flag)}
        </Row>
      </div>
      <Row>
        <ActionButton run={openCell}>{text.openSelected}</ActionButton>
        <ActionButton run={flagCell}>{text.flagSelected}</ActionButton>
      </Row>
    </>
  );
}

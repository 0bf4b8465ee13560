import { type ReactElement } from "react";
import { flagCell, openCell, setFlagMode } from "../../actions/moves";
import { newMinesweeperSheet } from "../../actions/newGame";
import { CONTROLS, type Options, isOn } from "../../actions/options";
import type { MinesweeperGame } from "../../actions/sheetGame";
import { setControls, setSwitch } from "../../actions/switches";
import { words } from "../../../../excel/actions/officeLanguage";
import { minesweeperWords } from "../../words";
import { Disclosure, Row, Segmented, Select, Switch, icons, type Validity } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";

const CONTROL_CHOICES = ["usual", ...CONTROLS] as const;

interface Props {
  readonly chosen: Options;
  readonly game: MinesweeperGame | undefined;
  readonly validity: Validity;
}

export function OptionsSection({ chosen, game, validity }: Props): ReactElement {
  const text = minesweeperWords(words());
  const controls = chosen.controls ?? "usual";
  const toggle = (name: "noGuess" | "deep" | "preventPeeking"): ReactElement => (
    <Switch
      label={text[name]}
      hint={text[`${name}Note`]}
      value={isOn(chosen, name)}
      onChange={(on) => void setSwitch(name, on)}
    />
  );
  return (
    <Disclosure icon={icons.settings} title={text.options}>
      {toggle("noGuess")}
      {toggle("deep")}
      <Switch
        label={text.oneClickChord}
        hint={text.oneClickChordNote}
        value={chosen.oneClickChord}
        onChange={(oneClickChord) => void setControls({ oneClickChord })}
      />
      <Select
        label={text.controls}
        hint={text.controlNotes[controls]}
        value={controls}
        options={CONTROL_CHOICES}
        name={(choice) => text.controlNames[choice]}
        onChange={(choice) => void setControls({ controls: choice === "usual" ? null : choice })}
      />
      {game && <SheetControls flagging={game.switches.marking ?? false} />}
      <Disclosure title={words().pane.moreOptions}>
        {toggle("preventPeeking")}
        <ActionButton run={newMinesweeperSheet} disabled={validity.isInvalid}>
          {text.newSheet}
        </ActionButton>
      </Disclosure>
    </Disclosure>
  );
}

function SheetControls({ flagging }: { readonly flagging: boolean }): ReactElement {
  const text = minesweeperWords(words());
  return (
    <>
      <Segmented
        label={text.mode}
        value={flagging ? "flag" : "open"}
        options={["open", "flag"] as const}
        name={(mode) => text[mode]}
        onChange={(mode) => void setFlagMode(mode === "flag")}
      />
      <Row>
        <ActionButton run={openCell}>{text.openSelected}</ActionButton>
        <ActionButton run={flagCell}>{text.flagSelected}</ActionButton>
      </Row>
    </>
  );
}

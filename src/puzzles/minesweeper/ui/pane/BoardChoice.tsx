import type { ReactElement, ReactNode } from "react";
import { type Options, options } from "../../actions/options";
import { MAX_SIDE, MIN_SIDE, PRESETS, mostMines, BOARD_NAMES } from "../../engine/board";
import { words } from "../../../../excel/actions/officeLanguage";
import { minesweeperWords } from "../../words";
import { NumberField, Row, Select } from "../../../../ui";

interface Props {
  readonly chosen: Options;
}

/** The board of the next game, with the button that starts it. */
export function BoardChoice({ chosen, children }: Props & { readonly children: ReactNode }): ReactElement {
  const text = minesweeperWords(words());
  const name = (board: Options["board"]): string => {
    if (board === "custom") return text.boards.custom;
    const { width, height } = PRESETS[board];
    return `${text.boards[board]} ${width}×${height}`;
  };
  return (
    <>
      <Row>
        <Select
          hidesLabel
          label={text.board}
          value={chosen.board}
          options={BOARD_NAMES}
          name={name}
          onChange={(board) => void options.change({ board })}
        />
        {children}
      </Row>
      {chosen.board === "custom" && <CustomBoard chosen={chosen} />}
    </>
  );
}

function CustomBoard({ chosen }: Props): ReactElement {
  const field = (setting: "width" | "height" | "mines", range: [number, number]): ReactElement => (
    <NumberField
      label={minesweeperWords(words()).settings[setting]}
      value={chosen[setting]}
      range={range}
      onChange={(value) => void options.change({ [setting]: value })}
    />
  );
  return (
    <Row>
      {field("width", [MIN_SIDE, MAX_SIDE])}
      {field("height", [MIN_SIDE, MAX_SIDE])}
      {field("mines", [1, mostMines(chosen)])}
    </Row>
  );
}

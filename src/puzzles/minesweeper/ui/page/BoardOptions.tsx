import type { ReactElement } from "react";
import { normalizeText } from "../../../../common/cells";
import { Field, Row, Select, useObservable } from "../../../../ui";
import { wordsOfPage } from "../../../../ui/page/page";
import { BOARD_NAMES } from "../../engine/board";
import { minesweeperWords } from "../../words";
import { pageWords } from "../../words/page";
import * as actions from "./play";
import { LAYINGS } from "./saved";

const { games } = actions;
const pageText = pageWords(wordsOfPage);

/** How the next game is to be set up. */
export function BoardOptions(): ReactElement {
  const { options } = useObservable(games.stored);
  const { board, boards, settings } = minesweeperWords(wordsOfPage);
  return (
    <>
      <Row>
        <Select
          label={board}
          value={options.board}
          options={BOARD_NAMES}
          name={(name) => boards[name]}
          onChange={(chosen) => actions.choose({ board: chosen })}
        />
        <Select
          label={pageText.laying}
          value={options.laying}
          options={LAYINGS}
          name={(name) => pageText.layings[name]}
          onChange={(laying) => actions.choose({ laying })}
        />
      </Row>
      {options.board === "custom" && (
        <Row>
          {(["width", "height", "mines"] as const).map((name) => (
            <Field key={name} label={settings[name]}>
              {(control) => (
                <input
                  {...control}
                  className="ui-input"
                  inputMode="numeric"
                  defaultValue={options[name]}
                  onChange={({ target }) =>
                    actions.choose({ [name]: Number(normalizeText(target.value)) || 0 })
                  }
                  onKeyDown={({ key }) => key === "Enter" && void actions.newGame()}
                />
              )}
            </Field>
          ))}
        </Row>
      )}
    </>
  );
}

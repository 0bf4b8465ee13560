// How the next game is set up, and how all games are played.
import * as v from "valibot";
import { PuzzleError } from "../../../common/errors";
import { PRESETS, validateSettings, BOARD_NAMES, type BoardName } from "../engine/board";
import { Refusal } from "../../../excel/refusal";
import type { Words } from "../../../common/words";
import { preferences } from "../../../excel/actions/preferences";
import type { MinesweeperCode } from "./codes";
import { type MinesweeperGame, freshGame, layingOf } from "./sheetGame";
import { minesweeperWords } from "../words";
import { start } from "../engine/game";
import type { Laying } from "../engine/gameRules";

export const CONTROLS = ["selection", "click"] as const;
export type Controls = (typeof CONTROLS)[number];

const schema = v.object({
  board: v.picklist(BOARD_NAMES),
  // The custom board.
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  deep: v.boolean(),
  oneClickChord: v.boolean(),
  // Null is whatever is usual for the board.
  noGuess: v.nullable(v.boolean()),
  preventPeeking: v.nullable(v.boolean()),
  controls: v.nullable(v.picklist(CONTROLS)),
});
export type Options = v.InferOutput<typeof schema>;

export const options = preferences<Options>(
  "cellPuzzles.minesweeper.preferences",
  schema,
  {
    board: "classic",
    width: 20,
    height: 12,
    mines: 40,
    deep: false,
    oneClickChord: true,
    noGuess: null,
    preventPeeking: null,
    controls: null,
  },
  // Version 1 stored "selection" for everyone who had not chosen.
  [(fields) => ({ ...fields, controls: fields.controls === "selection" ? null : fields.controls })],
);

export type OptionName = "noGuess" | "preventPeeking" | "deep";

/** Classic plays as the original macro does, so it has every switch off. */
export const isUsuallyOn = ({ board }: Options): boolean => board !== "classic";

/** A deep board is a no-guess board. */
export const isOn = (chosen: Options, name: OptionName): boolean =>
  (name === "noGuess" && chosen.deep) || (chosen[name] ?? isUsuallyOn(chosen));

export const layingFor = (chosen: Options): Laying =>
  layingOf({ deep: chosen.deep, noGuess: isOn(chosen, "noGuess") });

export const controlsFor = (board: BoardName): Controls =>
  options.current.get().controls ?? (board === "classic" ? "selection" : "click");

export const chordsOnClick = (): boolean => options.current.get().oneClickChord;

/** Refuses a custom board that cannot be played. */
export function gameFrom(words: Words, chosen: Options): MinesweeperGame {
  const { width, height, mines } = chosen.board === "custom" ? chosen : PRESETS[chosen.board];
  try {
    validateSettings({ width, height, mines });
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { argument, found, min, max } = error.details;
    const { badSetting, settingSubjects } = minesweeperWords(words);
    const name = settingSubjects[argument as keyof typeof settingSubjects];
    throw new Refusal<MinesweeperCode>(
      "bad-setting",
      badSetting(name, String(found), Number(min), Number(max)),
    );
  }
  const setup = { start: start({ width, height, mines }), laying: layingFor(chosen) };
  return freshGame(setup, { board: chosen.board, preventPeeking: isOn(chosen, "preventPeeking") });
}

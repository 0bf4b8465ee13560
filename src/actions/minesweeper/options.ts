// How the next game is set up, and how all games are played.
import * as v from "valibot";
import { PuzzleError } from "../../engines/errors";
import { PRESETS, type Preset, validateSettings } from "../../engines/minesweeper/board";
import { Refusal } from "../../excel/refusal";
import type { Words } from "../../i18n";
import { preferences } from "../preferences";
import type { MinesweeperCode } from "./codes";
import type { Setup } from "./match";

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const BOARDS = [...PRESET_NAMES, "custom"] as const;
export const CONTROLS = ["selection", "click"] as const;
export type Controls = (typeof CONTROLS)[number];

const schema = v.object({
  board: v.picklist(BOARDS),
  // The custom board.
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  // Null is whatever is usual for the board.
  noGuess: v.nullable(v.boolean()),
  preventPeeking: v.nullable(v.boolean()),
  controls: v.picklist(CONTROLS),
});
export type Options = v.InferOutput<typeof schema>;

export const options = preferences<Options>("cellPuzzles.minesweeper.preferences", schema, {
  board: "classic",
  width: 20,
  height: 12,
  mines: 40,
  noGuess: null,
  preventPeeking: null,
  controls: "selection",
});

export type Switch = "noGuess" | "preventPeeking";

/** Classic plays as the original macro does, so it has both switches off. */
export const isUsuallyOn = ({ board }: Options): boolean => board !== "classic";

export const isOn = (chosen: Options, name: Switch): boolean => chosen[name] ?? isUsuallyOn(chosen);

/** Refuses a custom board that cannot be played. */
export function setupFrom(words: Words, chosen: Options): Setup {
  const { width, height, mines } = chosen.board === "custom" ? chosen : PRESETS[chosen.board];
  try {
    validateSettings({ width, height, mines });
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { argument, found, min, max } = error.details;
    const { badSetting, settingSubjects } = words.minesweeper;
    const name = settingSubjects[argument as keyof typeof settingSubjects];
    throw new Refusal<MinesweeperCode>(
      "bad-setting",
      badSetting(name, String(found), Number(min), Number(max)),
    );
  }
  return {
    width,
    height,
    mines,
    noGuess: isOn(chosen, "noGuess"),
    preventPeeking: isOn(chosen, "preventPeeking"),
  };
}

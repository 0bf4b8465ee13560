import { type Preset, PRESETS } from "../engine/board";
import type { BoardKind } from "../device/statistics";
import type { Words } from "../../../common/words";
import { boardWords, minesweeperWords } from "./index";

export function nameOfBoard({ width, height, mines, daily }: BoardKind, words: Words): string {
  const text = boardWords(words).statistics;
  const preset = (Object.keys(PRESETS) as Preset[]).find(
    (name) =>
      PRESETS[name].width === width && PRESETS[name].height === height && PRESETS[name].mines === mines,
  );
  return daily
    ? text.daily
    : preset
      ? minesweeperWords(words).boards[preset]
      : text.custom(width, height, mines);
}

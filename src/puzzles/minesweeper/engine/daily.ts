import { PuzzleError } from "../../../common/errors";
import { seededRandom } from "../../../common/random";
import { PRESETS } from "./board";
import { layNoGuessMines } from "./generate/noGuess";
import type { KnownBoard } from "./knownBoard";

const MARGIN = 3;

/** The board of a date such as "2026-12-25": Intermediate, with no guess from its start, and the same for everyone. */
export function dailyBoard(day: string): KnownBoard {
  if (!/^\d{4}-\d\d-\d\d$/.test(day)) {
    throw new PuzzleError("bad-argument", "day must be a date such as 2026-12-25", {
      details: { argument: "day" },
    });
  }
  const settings = PRESETS.intermediate;
  const random = seededRandom(Number(day.replaceAll("-", "")));
  const inside = (side: number): number => MARGIN + random.below(side - 2 * MARGIN);
  const start = inside(settings.height) * settings.width + inside(settings.width);
  return { ...settings, minefield: layNoGuessMines(settings, start, random), start };
}

import { seededRandom } from "../../../common/random";
import { requireDate } from "../../../game/daily";
import { PRESETS } from "./board";
import { layNoGuessMines } from "./generate/noGuess";
import type { KnownBoard } from "./knownBoard";

const MARGIN = 3;

/**
 * The board of a date such as "2026-12-25": Intermediate, with no guess from its start, and the same for everyone.
 * A test pins it. To lay other boards differently, first keep a copy of the present way for this one.
 */
export function dailyBoard(day: string): KnownBoard {
  requireDate("day", day);
  const settings = PRESETS.intermediate;
  const random = seededRandom(Number(day.replaceAll("-", "")));
  const inside = (side: number): number => MARGIN + random.below(side - 2 * MARGIN);
  const start = inside(settings.height) * settings.width + inside(settings.width);
  return { ...settings, minefield: layNoGuessMines(settings, start, random), start };
}

// What each cell of a game's sheet holds, and how it looks.
import { type Board as Game, type Status, minesLeft, statusOf } from "../../../engines/minesweeper/rules";
import { MINE, countsOf } from "../../../engines/minesweeper/minefield";
import { type Tile, tilesOf } from "../../../engines/minesweeper/picture";
import { type Area, cellCount, cellOf } from "../../../excel/address";
import type { Entry } from "../../../excel/exchange";
import type { Style } from "../../../excel/formatting";
import { LANGUAGES, type Words } from "../../../i18n";
import type { Match } from "../match";
import { noteOn, roundedRisk } from "../report";
import { NOTE, STAMP, barOf, boardOf, frameOf, targetOf } from "./plan";
import { HIDDEN, isStamp } from "./stamp";

export interface Face extends Entry {
  readonly look: Style;
}

/** A face for each cell of the frame, row by row; none for a cell that is not the game's, or not known. */
export type Picture = readonly (Face | undefined)[];

type Wording = Words["minesweeper"];

const PLAIN = "General";
const COUNTER = '"● "0;"● -"0';
const EXACT_ODDS = "0%;;0%;";
const ESTIMATED_ODDS = '"~"0%;;0%;';

const INK = "#1B1F26";
const COVER = "#B9C2D0";
const GROUND = "#FFFFFF";
const SAFE_FILL = "#6FDC8C";
const GUESS_FILL = "#FFC15E";
const PROOF_FILL = "#FFF3A3";
const ALARM_FILL = "#FFD9D6";
const NUMBER_COLORS = [INK, "#0B46D8", "#12731E", "#C8102E", "#14147A", "#7A1414", "#006F75", INK, "#5F6670"];
// From unlikely to likely.
const RISK_FILLS = ["#DCEBD0", "#F5EFC1", "#F9D9AE", "#F6BDA5"];
const CERTAIN_MINE_FILL = "#EE9A9A";

const face = (value: Entry["value"], fill: string, color = INK, size = 12, format = PLAIN): Face => ({
  value,
  format,
  look: { fill, color, size },
});

const NUMBERS = NUMBER_COLORS.map((color, count) => face(count || "", GROUND, color));
const TILES: Record<Exclude<Tile, number>, Face> = {
  // In the colour of its fill as well, so that a mine stays hidden if the number format is lost.
  covered: face("", COVER, COVER, 12, HIDDEN),
  flag: face("⚑", COVER, "#A80018", 14),
  mine: face("●", GROUND, INK, 16),
  hit: face("●", ALARM_FILL, "#FF0000", 16),
  "wrong-flag": face("✗", ALARM_FILL, "#A80018"),
};

const STATES = {
  ready: { sign: "☺", fill: "#FFF3A3" },
  playing: { sign: "☺", fill: "#FFF3A3" },
  won: { sign: "★", fill: SAFE_FILL },
  lost: { sign: "☹", fill: ALARM_FILL },
};

const stateLabel = (status: Status, text: Wording): string => `${STATES[status].sign} ${text.states[status]}`;
const sideLabel = (label: string, isOn: boolean): string => `${isOn ? "◉" : "○"} ${label}`;

/** In every language, since a workbook travels. */
const BAR_LABELS = Object.values(LANGUAGES).flatMap(({ minesweeper: text }) => [
  ...(Object.keys(STATES) as Status[]).map((status) => stateLabel(status, text)),
  ...[text.open, text.flag].flatMap((label) => [sideLabel(label, true), sideLabel(label, false)]),
]);
const TILE_SIGNS = Object.values(TILES).map(({ value }) => value);
// The note's words vary, so it is known by this. No keyboard types an en space.
const NOTE_PREFIX = "▸\u2002";

export const indexIn = (frame: Area, { row, column }: Area): number => row * frame.columns + column;

export function pictureOf(words: Words, match: Match, remark?: string): (Face | undefined)[] {
  const { game, flagging } = match;
  const frame = frameOf(game);
  const board = boardOf(game);
  const bar = barOf(game);
  const text = words.minesweeper;
  const status = statusOf(game);
  const side = (label: string, isOn: boolean): Face =>
    isOn
      ? face(sideLabel(label, true), "#1F4E9E", GROUND, 10)
      : face(sideLabel(label, false), "#EEF1F5", INK, 10);

  const picture = new Array<Face | undefined>(cellCount(frame)).fill(undefined);
  const put = (area: Area, shown: Face): void => void (picture[indexIn(frame, area)] = shown);
  put(bar.counter, face(minesLeft(game), INK, "#FF8078", 12, COUNTER));
  put(bar.state, face(stateLabel(status, text), STATES[status].fill, INK, 10));
  put(bar.open, side(text.open, !flagging));
  put(bar.flag, side(text.flag, flagging));
  const note = words.sentences([remark, noteOn(words, match)]);
  put(NOTE, { value: NOTE_PREFIX + note, format: PLAIN, look: { size: 10 } });
  boardFaces(match).forEach((shown, cell) => put(cellOf(board, cell), shown));
  return picture;
}

function boardFaces({ game, preventPeeking, advice: { hint, odds, review } }: Match): Face[] {
  const minefield = preventPeeking ? null : game.minefield;
  const counts = countsOf(game, minefield ?? "");
  const faces = tilesOf(game).map((tile, cell): Face => {
    if (typeof tile === "number") return NUMBERS[tile];
    if (tile === "covered" && odds) return oddsFace(odds.risks[cell], odds.exact);
    if (tile === "flag" && odds) return filled(TILES.flag, riskFill(odds.risks[cell]));
    // The original's mechanism: the answer is in the cell, and only the number format hides it.
    if (tile === "covered" && minefield) {
      return { ...TILES.covered, value: minefield[cell] === MINE ? "●" : counts[cell] || "" };
    }
    return TILES[tile];
  });

  const advised = hint ?? (review?.best.kind === "safe" ? review.best : undefined);
  if (advised) {
    faces[advised.cell] = filled(faces[advised.cell], advised.kind === "safe" ? SAFE_FILL : GUESS_FILL);
    for (const cell of advised.kind === "safe" ? advised.numbers : [])
      faces[cell] = filled(faces[cell], PROOF_FILL);
  }
  return faces;
}

function filled({ look, ...entry }: Face, fill: string): Face {
  return { ...entry, look: { ...look, fill, color: entry.format === HIDDEN ? fill : look.color } };
}

function oddsFace(risk: number, exact: boolean): Face {
  const isCertain = risk === 0 || risk === 1;
  return face(roundedRisk(risk), riskFill(risk), INK, 7, exact || isCertain ? EXACT_ODDS : ESTIMATED_ODDS);
}

function riskFill(risk: number): string {
  if (risk === 0) return "#A9E8BA";
  // The square root spreads the low risks, between which a player has to choose.
  return risk === 1 ? CERTAIN_MINE_FILL : RISK_FILLS[Math.floor(Math.sqrt(risk) * RISK_FILLS.length)];
}

/** Whether overwriting what was `found` at a place in the frame loses nothing of a person's. */
export type IsOurs = (cell: number, found: Entry, expected?: Entry) => boolean;

/** Where no face is `expected`, a number passes only if `game` could have put it in that very cell. */
export function recogniser(game: Game): IsOurs {
  const frame = frameOf(game);
  const counts = countsOf(game, game.minefield ?? "");
  return (cell, found, expected) => {
    const { value, format } = found;
    if (value === "" || value === expected?.value) return true;
    if (cell === indexIn(frame, STAMP)) return isStamp(found);
    const text = String(value).replace(/^'/, "");
    if (cell === indexIn(frame, NOTE)) return text.startsWith(NOTE_PREFIX);
    const target = targetOf(game, [cellOf(frame, cell)]);
    if (target === "counter")
      return !expected && format.includes("●") && typeof value === "number" && value <= game.mines;
    if (typeof target !== "number") return BAR_LABELS.includes(text);
    if (typeof value !== "number") return TILE_SIGNS.includes(text);
    // Odds are not stored, so only their format tells them. Excel may hand a format back with other quotes.
    if (format.includes("0%;;0%") && value <= 1) return true;
    return !expected && value > 0 && value === counts[target];
  };
}

// What each cell of a game's sheet holds, and how it looks.
import { type GameState, secondsOf } from "../../engine/game";
import { type Highlight, percentOf, shownRisks } from "../../engine/highlights";
import { MINE, countsOf } from "../../engine/minefield";
import { type Tile, tilesOf } from "../../engine/picture";
import { minesLeft, statusOf } from "../../engine/rules";
import { type Area, cellOf } from "../../../../excel/address";
import type { CellContent } from "../../../../excel/exchange";
import type { Words } from "../../../../common/words";
import { sizeToFit, widthFor } from "../../../../print/layout/fit";
import {
  type Control,
  NOTE,
  WAY_BACK,
  barOf,
  boardOf,
  clockWidth,
  counterWidth,
  noteBox,
} from "../../sheet/places";
import { DISPLAY_FILL } from "../../sheet/gameSheet";
import { sheetHighlights, noteOn } from "../report";
import { type MinesweeperGame, isFlagging } from "../sheetGame";
import {
  NOTE_PREFIX,
  WAY_BACK_SIGN,
  buttonLabel,
  clockLabel,
  faceLabel,
  faceStateOf,
  sideLabel,
} from "./labels";
import { minesweeperWords } from "../../words";
import { type Cell, type Layout, HIDDEN } from "../../../../print/layout/layout";
import { gameSheet } from "../../sheet/gameSheet";

type Face = Omit<Cell, "area">;

export const SIGNS = { flag: "⚑", mine: "●", wrongFlag: "✗", start: "◎", safe: "✓", guess: "?" } as const;

const PLAIN = "General";
const COUNTER = '"● "0;"● -"0';
const EXACT_ODDS = "0%;;0%;";
const ESTIMATED_ODDS = '"~"0%;;0%;';

/** Odds are not stored, so only their format tells them. Excel may hand a format back with other quotes. */
export const isOdds = ({ format }: CellContent): boolean => format.includes("0%;;0%");

const NOTE_SIZES = { most: 10, least: 6 };

const INK = "#1B1F26";
const COVER = "#9FB6D6";
const GROUND = "#FFFFFF";
const DIGITS = "#FF8078";
const ACCENT = "#1F4E9E";
const SAFE_FILL = "#6FDC8C";
const GUESS_FILL = "#FFC15E";
const PROOF_FILL = "#FFF3A3";
const ALARM_FILL = "#FFD9D6";
const NUMBER_COLORS = [INK, "#0B46D8", "#12731E", "#C8102E", "#14147A", "#7A1414", "#006F75", INK, "#5F6670"];
// From unlikely to likely.
const RISK_FILLS = ["#DCEBD0", "#F5EFC1", "#F9D9AE", "#F6BDA5"];
const CERTAIN_MINE_FILL = "#EE9A9A";
const FACE_FILLS = {
  ready: PROOF_FILL,
  playing: PROOF_FILL,
  paused: "#EEF1F5",
  won: SAFE_FILL,
  lost: ALARM_FILL,
};

const face = (value: string | number, fill: string, color = INK, size = 12, format = PLAIN): Face => ({
  value,
  style: { fill, color, size, format },
});

const NUMBERS = NUMBER_COLORS.map((color, count) => face(count || "", GROUND, color));
const TILES: Record<Exclude<Tile, number>, Face> = {
  // In the colour of its fill as well, so that a mine stays hidden if the number format is lost.
  covered: face("", COVER, COVER, 12, HIDDEN),
  flag: face(SIGNS.flag, COVER, "#8F0016", 14),
  mine: face(SIGNS.mine, GROUND, INK, 16),
  // The one solid red cell, and the one light mine.
  hit: face(SIGNS.mine, "#FF0000", GROUND, 18),
  "wrong-flag": face(SIGNS.wrongFlag, ALARM_FILL, "#A80018"),
};

/** A paused board is covered, or the pause would be time to think. */
export const tilesInView = (state: GameState): Tile[] =>
  state.paused ? Array.from(state.cover, () => "covered") : tilesOf(state);

export const markedStart = ({ state, setup: { safeStart } }: MinesweeperGame): number | undefined =>
  safeStart !== undefined && statusOf(state) === "ready" && tilesOf(state)[safeStart] === "covered"
    ? safeStart
    : undefined;

export const offersEarlierGame = ({ state, givenUp }: MinesweeperGame): boolean =>
  givenUp !== null && statusOf(state) === "ready";

/** All of a game's sheet but its stamp. */
export function layoutOfGame(words: Words, game: MinesweeperGame, remark?: string): Layout {
  const board = boardOf(game.state);
  const bar = barOf(game.state);
  const cells: Cell[] = [];
  const put = (area: Area, shown: Face): void => void cells.push({ area, ...shown });
  for (const [control, shown] of Object.entries(barFaces(words, game))) put(bar[control as Control], shown);
  put(WAY_BACK, offersEarlierGame(game) ? face(WAY_BACK_SIGN, ACCENT, GROUND, 16) : clockFace(game.state));
  const note = NOTE_PREFIX + words.sentences([remark, noteOn(words, game)]);
  put(NOTE, {
    value: note,
    style: { format: PLAIN, size: sizeToFit(note, noteBox(game.state), NOTE_SIZES) },
  });
  boardFaces(game).forEach((shown, cell) => put(cellOf(board, cell), shown));
  return { ...gameSheet(game.state), cells };
}

/** After a loss the switch has nothing to decide, so the ways to go on take its place. */
function barFaces(words: Words, game: MinesweeperGame): Record<Control, Face> {
  const text = minesweeperWords(words);
  const { state, lostUnclicked } = game;
  const flagging = isFlagging(game);
  const faceState = faceStateOf(state);
  const side = (label: string, isOn: boolean): Face =>
    face(sideLabel(label, isOn), isOn ? ACCENT : "#EEF1F5", isOn ? GROUND : INK, 9);
  const button = (name: keyof typeof text.buttons): Face => face(buttonLabel(name, text), ACCENT, GROUND, 8);
  return {
    counter: lostUnclicked
      ? button("flagAndClick")
      : face(minesLeft(state), DISPLAY_FILL, DIGITS, counterSize(state), COUNTER),
    face: face(faceLabel(faceState, text), FACE_FILLS[faceState], INK, 10),
    open: faceState === "lost" ? button("takeBack") : side(text.open, !flagging),
    flag: lostUnclicked ? button("flagInstead") : side(text.flag, flagging && faceState !== "lost"),
  };
}

/** The time of the last move. A clock that ticked would write every second, and bury Undo. */
function clockFace(state: GameState): Face {
  const label = clockLabel(secondsOf(state));
  const fits = (text: string) => (size: number) => widthFor(text, size, true) <= clockWidth(state);
  // Over a column of the board, the label wraps after its sign.
  const size = [12, 11].find(fits(label)) ?? [11, 9, 8].find(fits(label.slice(2))) ?? 7;
  return face(label, DISPLAY_FILL, DIGITS, size);
}

// Excel shows "###" for a number that does not fit.
const counterSize = (state: GameState): number =>
  [12, 9].find((size) => widthFor(`● ${minesLeft(state)}`, size, true) <= counterWidth(state)) ?? 7;

function boardFaces(game: MinesweeperGame): Face[] {
  const { state, preventPeeking, advice } = game;
  const odds = state.paused ? undefined : advice.odds;
  const risks = odds && shownRisks(odds);
  const minefield = preventPeeking || statusOf(state) === "ready" ? null : state.minefield;
  const counts = countsOf(state, minefield ?? "");
  const faces = tilesInView(state).map((tile, cell): Face => {
    const risk = risks?.[cell];
    if (typeof tile === "number") return NUMBERS[tile];
    if (tile === "covered" && odds && risk !== undefined) return oddsFace(risk, odds.exact);
    if (tile === "flag" && risk !== undefined) return filled(TILES.flag, riskFill(risk));
    // The original's mechanism: the answer is in the cell, and only the number format hides it.
    if (tile === "covered" && minefield) {
      return { ...TILES.covered, value: minefield[cell] === MINE ? SIGNS.mine : counts[cell] || "" };
    }
    return TILES[tile];
  });

  for (const [cell, highlight] of sheetHighlights(game)) {
    if (faces[cell] !== TILES.hit) faces[cell] = highlighted(faces[cell], highlight, odds !== undefined);
  }
  const start = markedStart(game);
  if (start !== undefined) faces[start] = face(SIGNS.start, SAFE_FILL);
  return faces;
}

/** Among the odds' pale colours a hint needs a sign and a dark fill to be seen. */
function highlighted(shown: Face, highlight: Highlight, isAmongOdds: boolean): Face {
  const isCovered = shown.style.format !== PLAIN;
  switch (highlight) {
    case "number":
      return filled(shown, PROOF_FILL);
    case "mine":
      return isCovered ? face(SIGNS.mine, CERTAIN_MINE_FILL, "#7A1414", 9) : filled(shown, CERTAIN_MINE_FILL);
    case "safe":
      return isCovered && isAmongOdds ? face(SIGNS.safe, "#0B6B2B", GROUND, 14) : filled(shown, SAFE_FILL);
    case "guess":
      return isCovered && isAmongOdds ? face(SIGNS.guess, "#B34700", GROUND, 14) : filled(shown, GUESS_FILL);
  }
}

function filled({ value, style }: Face, fill: string): Face {
  return { value, style: { ...style, fill, color: style.format === HIDDEN ? fill : style.color } };
}

function oddsFace(risk: number, exact: boolean): Face {
  const isCertain = risk === 0 || risk === 1;
  return face(
    percentOf(risk) / 100,
    riskFill(risk),
    INK,
    7,
    exact || isCertain ? EXACT_ODDS : ESTIMATED_ODDS,
  );
}

function riskFill(risk: number): string {
  if (risk === 0) return "#A9E8BA";
  // The square root spreads the low risks, between which a player has to choose.
  return risk === 1 ? CERTAIN_MINE_FILL : RISK_FILLS[Math.floor(Math.sqrt(risk) * RISK_FILLS.length)];
}

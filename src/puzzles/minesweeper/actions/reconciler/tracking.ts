// What this runtime knows of each game's sheet. With it a move needs no reading first.
import { isOver } from "../../engine/rules";
import type { Entry } from "../../../../excel/exchange";
import type { Sheet } from "../../../../excel/queries";
import { observable } from "../../../../common/observable";
import { countResult } from "../results";
import type { Picture } from "../sheet/faces";
import { type SheetGame, withMove } from "../sheetGame";

/** How a sheet's cells stand to its game. `reconcile.ts` says what may happen in each. */
export type Phase =
  /** The cells show the game, and it is saved. */
  | "in-step"
  /** Undo or copying left the cells at a position that is not the saved one, and the game has been taken there. */
  | "adopted"
  /** The game has moves that the cells lack: the drawn board's, or those of a write that failed. */
  | "behind"
  /** The cells show no position that is known. */
  | "astray"
  /** Rows or columns have moved the board, or the cells show an unknown one of another size. */
  | "displaced";

/** A write that Excel failed or left unanswered. Any part of it may have landed. */
export interface Attempt {
  readonly revision: number;
  readonly drawn: SheetGame;
  /** Whether its move stands, should the sheet turn out to have been as it was thought to be. */
  readonly isKept: boolean;
}

export interface Tracked {
  readonly sheet: Sheet;
  readonly phase: Phase;
  /** The game that is played. */
  readonly game: SheetGame;
  /** The games that it replaced, the latest first. Undo or the player can bring them back. */
  readonly earlier: readonly SheetGame[];
  /** Whether the game has moves that no save has. It then gives way to nothing on the sheet. */
  readonly leads: boolean;
  /** Whether the sheet has to be read again before anything is written. */
  readonly isDoubtful: boolean;

  /** Undefined for a copy, until its first move. */
  readonly storedRevision: number | undefined;
  /** The earlier games as they are stored, or undefined where those cannot be read and must stay as they are. */
  readonly storedEarlier: readonly SheetGame[] | undefined;
  readonly attempt?: Attempt;
  /** The revisions of our writes that were not confirmed. They may land at any time, and are out of date. */
  readonly unconfirmed: readonly number[];

  /** What the frame's cells held when they were last read; only the stamp, once they have been drawn over. */
  readonly found: readonly Entry[];
  /** Empty where the picture is not known. */
  readonly shown: Picture;
  /** Whether the picture is known, and some of its cells were found changed. */
  readonly isDefaced: boolean;
  /** The game's cells that hold something of a person's, by place in the frame. */
  readonly typed: readonly number[];
  /** Cells of row 1 that look free, and that a person uses. The game does without them. */
  readonly ceded: readonly number[];
  /** The first free row under the board, to which a slip of the keys is moved. */
  readonly spareRow: number;
}

/** A change that the drawn board shows already. */
export type BoardChange = (game: SheetGame) => SheetGame;

const sheets = new Map<string, Tracked>();
const boardChanges = new Map<string, readonly BoardChange[]>();
const doubts = new Map<string, number>();
/** Sheets whose events are dropped at once. */
export const sheetsWithoutGame = new Set<string>();

let activeId: string | undefined;
let isWindowHidden = false;

/** The game on the active sheet, with the drawn board's latest moves. */
export const activeGame = observable<SheetGame | undefined>(undefined);

export const knownSheet = (sheetId: string | undefined): Tracked | undefined => sheets.get(sheetId ?? "");
export const activeSheetKnown = (): Tracked | undefined => knownSheet(activeId);
export const latestSheetId = (): string | undefined => [...sheets.keys()].at(-1);

export function remember(tracked: Tracked): Tracked {
  const { id } = tracked.sheet;
  const timed = withClockSet(tracked);
  const before = sheets.get(id)?.game;
  if (before?.id === timed.game.id && !isOver(before.state) && isOver(timed.game.state))
    countResult(timed.game);
  // Deleted first, so that the map ends with the latest game.
  sheets.delete(id);
  sheets.set(id, timed);
  sheetsWithoutGame.delete(id);
  publish();
  return timed;
}

export function forget(sheetId: string): void {
  for (const map of [sheets, boardChanges, doubts]) map.delete(sheetId);
  publish();
}

export function doubt(sheetId: string): void {
  const tracked = sheets.get(sheetId);
  doubts.set(sheetId, doubtsOf(sheetId) + 1);
  if (tracked) sheets.set(sheetId, { ...tracked, isDoubtful: true });
}

/** If it grows during a round trip, something was heard of that the answer may not show. */
export const doubtsOf = (sheetId: string): number => doubts.get(sheetId) ?? 0;

const MOST_EARLIER = 4;

/** The earlier games of `tracked`, once `next` is its game. */
export function earlierThan(
  next: SheetGame,
  { game, earlier }: Pick<Tracked, "game" | "earlier">,
): readonly SheetGame[] {
  if (next.id === game.id) return earlier;
  const left = withMove(game, { kind: "away", at: Date.now() });
  const others = [{ ...left, advice: {} }, ...earlier].filter(({ id }) => id !== next.id);
  // However many boards are passed over, the one that was given up stays.
  return others.filter(({ id }, index) => index < MOST_EARLIER || id === next.givenUp);
}

export function showOnBoard(sheetId: string, change: BoardChange): void {
  boardChanges.set(sheetId, [...(boardChanges.get(sheetId) ?? []), change]);
  publish();
}

export const isBoardAhead = (sheetId: string): boolean => boardChanges.has(sheetId);

/** Makes the drawn board's changes the game's. It gives the game before and after each. */
export function takeBoardChanges(sheetId: string): SheetGame[] {
  const changes = boardChanges.get(sheetId) ?? [];
  let tracked = sheets.get(sheetId);
  boardChanges.delete(sheetId);
  if (!tracked) return [];
  const games = [tracked.game];
  for (const change of changes) {
    const game: SheetGame = change(tracked.game);
    const phase: Phase = tracked.phase === "displaced" ? "displaced" : "behind";
    // An attempt that is still in doubt was made on a position that the board has left.
    tracked = remember({
      ...tracked,
      game,
      earlier: earlierThan(game, tracked),
      phase,
      leads: true,
      attempt: undefined,
    });
    games.push(game);
  }
  return games;
}

export function turnTo(sheetId: string | undefined): void {
  if (sheetId === activeId) return;
  activeId = sheetId;
  setClocks();
}

export function setWindowHidden(isHidden: boolean): void {
  if (isHidden === isWindowHidden) return;
  isWindowHidden = isHidden;
  setClocks();
}

function setClocks(): void {
  for (const [id, tracked] of sheets) sheets.set(id, withClockSet(tracked));
  publish();
}

/** A clock runs only while its game is in sight. This is saved with the next move: a write would cost Undo steps. */
function withClockSet(tracked: Tracked): Tracked {
  const isInSight = tracked.sheet.id === activeId && !isWindowHidden;
  if (tracked.game.state.paused) return tracked;
  return {
    ...tracked,
    game: withMove(tracked.game, { kind: isInSight ? "resume" : "away", at: Date.now() }),
  };
}

function publish(): void {
  const tracked = activeSheetKnown();
  const changes = boardChanges.get(activeId ?? "") ?? [];
  activeGame.set(tracked && changes.reduce((game, change) => change(game), tracked.game));
}

// Decides which game is played, and the sheet's phase, from what is known, what is stored and what the cells show.
import { statesOf } from "../../engine/game";
import { isSameSize } from "../../sheet/places";
import { type Sight, shows, showsEither } from "../sheet/sight";
import type { Stamp } from "../sheet/stamp";
import { type SheetGame, rewound, withFlagging, withHelp } from "../sheetGame";
import type { Phase, Tracked } from "./tracking";

export interface Evidence {
  readonly known: Tracked | undefined;
  /** A copy has its game, and no revision. */
  readonly saved: { readonly game: SheetGame; readonly revision?: number };
  readonly earlier: readonly SheetGame[];
  readonly stamp: Stamp;
  readonly sight: Sight;
  readonly isBoardAhead: boolean;
}

export interface Verdict {
  readonly phase: Phase;
  readonly game: SheetGame;
  readonly leads: boolean;
}

export function judge(evidence: Evidence): Verdict {
  const { known, stamp, sight } = evidence;
  const verdict = (known && byOwnWrites(known, evidence)) ?? byCells(evidence);
  const isInPlace = stamp.isInPlace && isSameSize(sight, verdict.game.state);
  return isInPlace ? verdict : { ...verdict, phase: "displaced" };
}

/** Where nothing but our own work has come between the game and the cells. */
function byOwnWrites(known: Tracked, { saved, stamp, sight, isBoardAhead }: Evidence): Verdict | undefined {
  const { game, attempt, unconfirmed } = known;
  const behind = (next: SheetGame): Verdict => ({ phase: "behind", game: next, leads: true });
  if (attempt) {
    const isOurStamp = stamp.revision === attempt.revision || stamp.text === known.found[0].value;
    const wasAsThought = known.leads || (isOurStamp && showsEither(sight, game, attempt.drawn));
    if (wasAsThought) return behind(attempt.isKept ? attempt.drawn : game);
    return isBoardAhead ? behind(game) : undefined;
  }
  if (known.leads) return behind(game);
  // A write begins with the stamp and ends with the save, so only both together show that it was whole.
  const isUntouched = stamp.revision === known.storedRevision && saved.revision === known.storedRevision;
  if (known.phase === "in-step" && isUntouched) return { phase: "in-step", game, leads: false };
  const isLateWrite = unconfirmed.some((revision) => revision === stamp.revision);
  return isLateWrite || isBoardAhead ? behind(game) : undefined;
}

/** The game goes to the position that the cells show, if any of the sheet's games has passed through it. */
function byCells({ known, saved, earlier, stamp, sight }: Evidence): Verdict {
  const isOutOfDate = known?.unconfirmed.some((revision) => revision === saved.revision) ?? false;
  const isNewSave = saved.revision !== known?.storedRevision && !isOutOfDate;
  // Undo or a co-author has changed the save, so its time is no longer one player's unaided work.
  const stored = isNewSave && known?.game.id === saved.game.id ? withHelp(saved.game) : saved.game;
  const current = known && !isNewSave ? known.game : stored;

  const isWhole = saved.revision !== undefined && stamp.revision === saved.revision && !isOutOfDate;
  if (isWhole && shows(sight, stored)) return { phase: "in-step", game: stored, leads: false };
  const games = [current, ...(isOutOfDate ? [] : [stored]), ...(known ? [known.game] : []), ...earlier];
  const seen = stamp.isInPlace ? positionInSight(sight, games) : undefined;
  return { phase: seen ? "adopted" : "astray", game: seen ?? current, leads: false };
}

/** The latest position that looks as the cells do, in the first of `games` that has one. */
export function positionInSight(sight: Sight, games: readonly SheetGame[]): SheetGame | undefined {
  for (const game of new Set(games)) {
    if (!isSameSize(sight, game.state)) continue;
    const states = statesOf(game.game);
    for (let count = states.length - 1; count >= 0; count--) {
      if (!shows(sight, { ...game, state: states[count] })) continue;
      const found = { ...rewound(game, count), lostUnclicked: sight.offersFlag, advice: {} };
      return withFlagging(found, sight.flagging ?? game.flagging);
    }
  }
  return undefined;
}

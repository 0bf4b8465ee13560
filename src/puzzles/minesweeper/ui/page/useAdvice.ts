import { useEffect, useMemo, useState } from "react";
import type { Advice } from "../board/advice";
import { useJob } from "../board/useJob";
import type { GameState } from "../../engine/game";
import { viewOf } from "../../engine/picture";
import { statusOf } from "../../engine/rules";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { notice } from "../../../../ui/page/notice";
import { siteWords } from "../../../../ui/page/page";
import { move } from "./play";

/** The hint that was asked for, the odds while they are on, and the review of a loss. Flags change none of them. */
export function useAdvice(state: GameState, showsOdds: boolean): { advice: Advice; askForHint(): void } {
  const {
    mines,
    assisted,
    hit: [hit],
  } = state;
  const isPlaying = statusOf(state) === "playing";
  const rows = useMemo(() => viewOf(state).join("\n"), [state]);
  const view = useMemo(() => rows.split("\n"), [rows]);
  const [asked, setAsked] = useState<{ view: string[] }>();

  const hint = useJob(
    useMemo(() => {
      if (!isPlaying || asked?.view !== view) return undefined;
      return (watcher: JobWatcher) => compute(watcher, "minesweeperHint", view, mines);
    }, [isPlaying, asked, view, mines]),
  );
  const odds = useJob(
    useMemo(() => {
      if (!isPlaying || !showsOdds) return undefined;
      return (watcher: JobWatcher) => compute(watcher, "minesweeperOdds", view, mines);
    }, [isPlaying, showsOdds, view, mines]),
  );
  const review = useJob(
    useMemo(() => {
      if (hit === undefined) return undefined;
      return (watcher: JobWatcher) => compute(watcher, "minesweeperReview", view, mines, hit);
    }, [view, mines, hit]),
  );

  const isHelped = Boolean(hint?.result ?? odds?.result);
  useEffect(() => void (isHelped && !assisted && move({ kind: "hint" })), [isHelped, assisted]);
  const hasFailed = [hint, odds, review].some((settled) => settled && "error" in settled);
  useEffect(() => void (hasFailed && notice.set(siteWords.failed)), [hasFailed]);
  return {
    advice: { hint: hint?.result, odds: odds?.result, review: review?.result },
    askForHint: () => setAsked({ view }),
  };
}

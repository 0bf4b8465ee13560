import { useEffect, useMemo } from "react";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { useJob } from "../../../../ui";
import { showNotice } from "../../../../ui/page/notice";
import { siteWords } from "../../../../ui/page/page";
import { viewOf } from "../../engine/picture";
import { statusOf } from "../../engine/rules";
import type { Advice } from "../board/advice";
import type { Runner } from "./play";

/** The hint and the odds while the game has them on, and the review of a loss. Flags change none of them. */
export function useAdvice(runner: Runner): Advice {
  const { state, switches } = runner.game;
  const { mines, assisted } = state;
  const [hit] = state.hit;
  const isPlaying = statusOf(state) === "playing";
  const rows = useMemo(() => viewOf(state).join("\n"), [state]);
  const view = useMemo(() => rows.split("\n"), [rows]);

  const askHint = useMemo(
    () => (watcher: JobWatcher) => compute(watcher, "minesweeper.hint", view, mines),
    [view, mines],
  );
  const askOdds = useMemo(
    () => (watcher: JobWatcher) => compute(watcher, "minesweeper.odds", view, mines),
    [view, mines],
  );
  const askReview = useMemo(
    () => (watcher: JobWatcher) => compute(watcher, "minesweeper.review", view, mines, hit),
    [view, mines, hit],
  );
  const hint = useJob(isPlaying && switches.hint !== undefined ? askHint : undefined);
  const odds = useJob(isPlaying && switches.odds ? askOdds : undefined);
  const review = useJob(hit === undefined ? undefined : askReview);

  const isHelped = Boolean(hint.result ?? odds.result);
  useEffect(
    () => void (isHelped && !assisted && runner.play({ kind: "hint" })),
    [runner, isHelped, assisted],
  );
  const hasFailed = [hint, odds, review].some(({ error }) => error !== undefined);
  useEffect(() => void (hasFailed && showNotice(siteWords.failed, "error")), [hasFailed]);
  return { hint: hint.result, odds: odds.result, review: review.result };
}

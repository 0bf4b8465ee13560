import { useEffect, useState } from "react";
import { showNotice } from "../../../../ui/page/notice";
import { siteWords } from "../../../../ui/page/page";
import { viewOf } from "../../engine/picture";
import { type Coaching, coachingFor } from "../../game/coaching";
import type { Runner } from "./play";

/** What the coach has to show on the runner's game. Flags change none of it. */
export function useAdvice(runner: Runner): Coaching {
  const { id, state, switches } = runner.game;
  const position = [id, viewOf(state), state.hit].join();
  const [known, setKnown] = useState<Coaching & { position?: string }>({});
  useEffect(() => {
    const job = new AbortController();
    const before = known.position === position ? known : { position };
    coachingFor(job, runner.game, before).then(
      (coaching) => {
        if (job.signal.aborted || coaching === before) return;
        setKnown({ ...coaching, position });
        runner.play({ kind: "hint" });
      },
      () => job.signal.aborted || showNotice(siteWords.failed, "error"),
    );
    return () => job.abort();
  }, [runner, known, position, switches.hint, switches.odds]);
  return known.position === position ? { ...known, odds: switches.odds ? known.odds : undefined } : {};
}

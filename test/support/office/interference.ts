import type { Batch, Interference } from "../../../playground/host/protocol/batches";

/** A batch to come: the nth from now, counting from 1; the next that writes; or the next that passes a test. */
export type Which = number | "write" | ((batch: Batch) => boolean);

/** Records each batch, and lets a test step in. Each request applies to one batch only. */
export function interference() {
  const batches: Batch[] = [];
  let plans: ({ matches: (batch: Batch) => boolean } & Interference)[] = [];

  function plan(which: Which, what: Interference) {
    let seen = 0;
    const matches = (batch: Batch) =>
      which === "write" ? batch.writes : typeof which === "number" ? ++seen === which : which(batch);
    plans.push({ matches, ...what });
  }

  function interfere(batch: Batch): Interference {
    batches.push(batch);
    const due = plans.filter(({ matches }) => matches(batch));
    plans = plans.filter((each) => !due.includes(each));
    const inTurn = (moment: "before" | "after") => async () => {
      for (const each of due) await each[moment]?.();
    };
    return { ...Object.assign({}, ...due), before: inTurn("before"), after: inTurn("after") };
  }

  const controls = {
    /** Every round trip so far. Set its length to 0 to count afresh. */
    batches,
    beforeBatch: (which: Which, before: () => unknown) => plan(which, { before }),
    /** After the batch is applied, and before the add-in has its reply. */
    afterBatch: (which: Which, after: () => unknown) => plan(which, { after }),
    /** `at` is the share of its changes that are made first, from 0 to 1, or the member that fails, such as `values`, or `values#2` for its second write. */
    failBatch: (which: Which, { at = 0.5 as number | string, code = "GeneralException" } = {}) =>
      plan(which, { failure: { at, code } }),
    /** The batch gets no reply, unless the function that this gives is called. */
    hangBatch(which: Which, { applied = false } = {}) {
      let release!: () => void;
      plan(which, { hang: { applied, until: new Promise<void>((resolve) => (release = resolve)) } });
      return release;
    },
    /** Drops what was asked for above and has not happened yet. */
    stopInterfering: () => void (plans = []),
  };
  return { interfere, controls };
}

import { Visit, type Choice, type Origin } from "../excel/visit";
import { Occupied, Refusal, StartAgain } from "../excel/refusal";
import type { Words } from "../i18n";
import { WorkerDied } from "../worker/compute";
import { asTask, latestOutcome } from "./activity";
import { house } from "./house";
import type { Offer, Outcome, OutcomeCode } from "./outcome";

/** What an action does. It may be run again from its start, until it writes or calls `visit.commit()`. */
export type Story<Arguments extends unknown[], Data> = (
  visit: Visit,
  ...rest: Arguments
) => Promise<Outcome<Data>>;

/** An action never rejects: every failure becomes an outcome. */
export type Action<Arguments extends unknown[], Data> = (...rest: Arguments) => Promise<Outcome<Data>>;

export interface ActionOptions {
  /** For work that nobody asked for, such as loading preferences: it shows no progress and no request for Enter. */
  readonly background?: boolean;
}

/** Gives a story what every action shares: progress and cancel, waiting out a cell edit, and worded failures. */
export function action<Arguments extends unknown[], Data = undefined>(
  story: Story<Arguments, Data>,
  { background = false }: ActionOptions = {},
): Action<Arguments, Data> {
  const run = (rest: Arguments, origin: Origin, choice?: Choice): Promise<Outcome<Data>> =>
    asTask(async (task) => {
      for (;;) {
        const visit = new Visit(task, house(), origin, choice);
        try {
          return announce(await story(visit, ...rest), visit);
        } catch (error) {
          if (error instanceof StartAgain) continue;
          const offers =
            error instanceof Occupied
              ? waysAround(visit.words, error, choice, (next) => run(rest, origin, next))
              : undefined;
          return announce<Data>({ ...failure(visit.words, error), offers }, visit);
        }
      }
    }, !background);
  return (...rest) => run(rest, {});
}

function waysAround(
  words: Words,
  { areas }: Occupied,
  earlier: Choice | undefined,
  repeat: (choice: Choice) => Promise<Outcome<unknown>>,
): Offer[] {
  const agreed = typeof earlier === "object" ? earlier.replace : [];
  return [
    { label: words.excel.useNewSheet, run: () => repeat("new-sheet") },
    { label: words.excel.replace, run: () => repeat({ replace: [...agreed, ...areas] }) },
  ];
}

const FAULTS: readonly OutcomeCode[] = ["timeout", "excel-error", "name-taken", "sheet-gone"];

function failure(words: Words, error: unknown): Outcome<never> {
  if (error instanceof WorkerDied)
    return { tone: "error", code: "unexpected", message: words.pane.workerDied };
  if (!(error instanceof Refusal)) {
    console.error(error);
    const detail = error instanceof Error ? error.message : String(error);
    return { tone: "error", code: "unexpected", message: words.excel.unexpected(detail) };
  }
  const { code, message }: Refusal<OutcomeCode> = error;
  return { tone: code === "cancelled" ? "info" : FAULTS.includes(code) ? "error" : "warning", code, message };
}

function announce<Data>(outcome: Outcome<Data>, { notes, words }: Visit): Outcome<Data> {
  const whole = { ...outcome, message: words.sentences([outcome.message, ...notes]) };
  if (whole.message) latestOutcome.set(whole);
  return whole;
}

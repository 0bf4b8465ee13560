import { ActionContext, type OccupiedChoice, type Origin } from "../actionContext";
import { Occupied, Refusal, StartAgain } from "../refusal";
import { type Replaced, replacedBy } from "../place";
import { putBack } from "../putBack";
import { Turns } from "../turns";
import { joinNeighbours, listAddresses } from "../address";
import type { Words } from "../../common/words";
import { WorkerDied } from "../../common/worker/compute";
import { type WayBack, asTask, dropWayBack, latestOutcome, sheetsConcerned, waysBack } from "./activity";
import { environment } from "./environment";
import type { Offer, Outcome, OutcomeCode } from "./outcome";

/** What an action does. It may be run again from its start, until it writes or calls `context.commit()`. */
export type ActionBody<Arguments extends unknown[], Data> = (
  context: ActionContext,
  ...rest: Arguments
) => Promise<Outcome<Data>>;

/** An action never rejects: every failure becomes an outcome. */
export type Action<Arguments extends unknown[], Data> = (...rest: Arguments) => Promise<Outcome<Data>>;

export interface ActionOptions {
  /** For work that nobody asked for, such as loading preferences: it shows no progress and no request for Enter. */
  readonly background?: boolean;
  /** Whether it has each sheet that it reads to itself, among the actions that ask for that. */
  readonly takesTurns?: boolean;
}

// Cells that formulas keep changing would make an action start again for ever.
const MOST_RESTARTS = 3;

/** Gives an action what every action shares: progress and cancel, waiting out a cell edit, and worded failures. */
export function action<Arguments extends unknown[], Data = undefined>(
  body: ActionBody<Arguments, Data>,
  { background = false, takesTurns = false }: ActionOptions = {},
): Action<Arguments, Data> {
  const run = (rest: Arguments, origin: Origin, choice?: OccupiedChoice): Promise<Outcome<Data>> =>
    asTask((task) => {
      const turns = takesTurns ? new Turns() : undefined;
      const tell = async (restarts: number): Promise<Outcome<Data>> => {
        const context = new ActionContext(task, environment(), origin, choice, turns);
        try {
          return announce(await body(context, ...rest), context);
        } catch (thrown) {
          const isRestart = thrown instanceof StartAgain;
          if (isRestart && !thrown.otherwise) return tell(restarts);
          if (isRestart && restarts < MOST_RESTARTS) return tell(restarts + 1);
          const error = isRestart ? thrown.otherwise : thrown;
          const offers =
            error instanceof Occupied
              ? waysAround(context.words, error, choice, (next) => run(rest, origin, next))
              : undefined;
          return announce<Data>({ ...failure(context.words, error), offers }, context);
        }
      };
      return tell(0).finally(() => turns?.end());
    }, !background);
  return (...rest) => run(rest, {});
}

/** An action on a sheet that exists. On one sheet they run one at a time, so one must never await another. */
export function sheetAction<Arguments extends unknown[], Data = undefined>(
  body: ActionBody<Arguments, Data>,
): Action<Arguments, Data> {
  return action(body, { takesTurns: true });
}

function waysAround(
  words: Words,
  { shown }: Occupied,
  earlier: OccupiedChoice | undefined,
  repeat: (choice: OccupiedChoice) => Promise<Outcome<unknown>>,
): Offer[] {
  const agreed = typeof earlier === "object" ? earlier.replace : [];
  return [
    { label: words.excel.useNewSheet, run: () => repeat("new-sheet") },
    { label: words.excel.replace, run: () => repeat({ replace: [...agreed, ...shown] }) },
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

/** Each part leaves `pending` once it is back, the newest first, since a later write may lie over an earlier one. */
const putItBack = sheetAction(async (context, pending: Replaced[], done: () => void) => {
  const { excel: text, sentences } = context.words;
  const messages: string[] = [];
  let isWhole = true;
  for (const replaced of [...pending].reverse()) {
    const { sheet, hasMoved, asText } = await putBack(context, replaced);
    pending.pop();
    const say = sheet.id === replaced.sheet.id ? text.putBackDone : text.putBackOnSheet;
    if (hasMoved) messages.push(text.cellsMoved);
    messages.push(say(listAddresses(replaced.areas), sheet.name));
    if (asText.length > 0) messages.push(text.formulasAsText(listAddresses(joinNeighbours(asText))));
    isWhole &&= !hasMoved && asText.length === 0;
  }
  done();
  return { tone: isWhole ? "success" : "warning", code: "put-back", message: sentences(messages) };
});

/** The way back is listed until it has worked, or the person dismisses it. */
function offerWayBack(words: Words, replaced: readonly Replaced[]): Offer {
  const pending = [...replaced];
  const [{ sheet }] = replaced;
  let attempt: Promise<Outcome> | undefined;
  const back: WayBack = {
    sheetId: sheet.id,
    message: words.excel.wasReplaced(listAddresses(replaced.flatMap(({ areas }) => areas)), sheet.name),
    label: words.excel.putBack,
    run: () => (attempt ??= putItBack(pending, () => dropWayBack(back)).finally(() => (attempt = undefined))),
  };
  waysBack.set([...waysBack.get(), back]);
  return back;
}

function announce<Data>(outcome: Outcome<Data>, context: ActionContext): Outcome<Data> {
  const { notes, words, origin, sheetIds } = context;
  const replaced = replacedBy(context);
  const putBackOffer = replaced.length > 0 && {
    offers: [...(outcome.offers ?? []), offerWayBack(words, replaced)],
    shownOnSheet: false,
  };
  const whole = { ...outcome, ...putBackOffer, message: words.sentences([outcome.message, ...notes]) };
  sheetsConcerned.set(whole, [origin.sheetId, ...sheetIds]);
  if (whole.message) latestOutcome.set(whole);
  return whole;
}

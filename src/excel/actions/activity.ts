// What the add-in is doing and what it last had to say, whichever entrance started it.
import { cancellation } from "../refusal";
import type { Task } from "../task";
import { spokenWords } from "./language";
import { observable } from "../../common/observable";
import type { Offer, Outcome } from "./outcome";

export interface Running {
  readonly id: number;
  /** From 0 to 1, once the action can tell. */
  readonly fraction?: number;
  readonly waitingForEdit: boolean;
  /** The name of the button that started it. */
  readonly purpose?: string;
  cancel(): void;
}

export const running = observable<readonly Running[]>([]);

export const latestOutcome = observable<Outcome<unknown> | undefined>(undefined);

/** The offer to undo a Replace. It outlasts that message, since older Excels have no Undo for it. */
export interface WayBack extends Offer {
  readonly sheetId: string;
  readonly message: string;
}

/** Oldest first. The pane shows the newest of the active sheet. */
export const waysBack = observable<readonly WayBack[]>([]);

export const dropWayBack = (back: WayBack): void =>
  waysBack.set(waysBack.get().filter((each) => each !== back));

/** Unknown until the pane has looked. */
export const activeSheetId = observable<string | undefined>(undefined);

/** The ids of the sheets that an outcome's action worked on. */
export const sheetsConcerned = new WeakMap<object, readonly (string | undefined)[]>();

/** The id of the puzzle that the person last turned to, on the ribbon or in the pane, or `help`. The pane shows its tab. Empty until then. */
export const topic = observable("");

let lastId = 0;
let nextPurpose: string | undefined;

/** Gives this name to the first task that `start` lists, so that its progress says what it is for. */
export async function forPurpose<Result>(
  purpose: string | undefined,
  start: () => Promise<Result>,
): Promise<Result> {
  nextPurpose = purpose;
  try {
    return await start();
  } finally {
    if (nextPurpose === purpose) nextPurpose = undefined;
  }
}

/** Lists `work` as running until it ends. */
export async function asTask<Result>(
  work: (task: Task) => Promise<Result>,
  listed: boolean,
): Promise<Result> {
  const id = ++lastId;
  const controller = new AbortController();
  const update = (change: Partial<Running>): void =>
    running.set(running.get().map((entry) => (entry.id === id ? { ...entry, ...change } : entry)));
  const cancel = (): void => controller.abort(cancellation(spokenWords()));

  if (listed) {
    running.set([...running.get(), { id, waitingForEdit: false, purpose: nextPurpose, cancel }]);
    nextPurpose = undefined;
  }
  try {
    return await work({
      signal: controller.signal,
      progress: (done, total) => update({ fraction: done / total }),
      waitingForEdit: (waitingForEdit) => update({ waitingForEdit }),
    });
  } finally {
    if (listed) running.set(running.get().filter((entry) => entry.id !== id));
  }
}

// Work that nobody asked for. Whatever stops it is met again, and told, when they do ask.
import type { ActionContext } from "../actionContext";
import { Refusal } from "../refusal";
import { action } from "./action";
import type { Outcome } from "./outcome";

export const NO_MESSAGE: Outcome = { tone: "info", code: "nothing", message: "" };

export function ignoreRefusal<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

export const inBackground = action(
  async (context, work: (context: ActionContext) => Promise<unknown>) => {
    await ignoreRefusal(work(context));
    return NO_MESSAGE;
  },
  { background: true },
);

// Asking before a person's data is replaced, and holding Replace to what they were shown.
import { type Area, addressOf, isSameArea, listAddresses } from "./address";
import { type Consent, Occupied } from "./refusal";
import type { ActionContext } from "./actionContext";

function answersFor({ choice }: ActionContext, { area }: Consent): Consent[] {
  return typeof choice === "object" ? choice.replace.filter((old) => isSameArea(old.area, area)) : [];
}

export const isAgreed = (context: ActionContext, consents: readonly Consent[]): boolean =>
  consents.every((now) => answersFor(context, now).some(({ digest }) => digest === now.digest));

/** Each area once. */
export const areasOf = (consents: readonly Consent[]): Area[] => [
  ...new Set(consents.map(({ area }) => area)),
];

/** It names every cell that Replace would take anything from. */
export function question(
  context: ActionContext,
  inTheWay: readonly Consent[],
  merged: readonly Area[],
  leftovers: readonly { area: Area }[],
): Occupied {
  const text = context.words.excel;
  const hasChanged = (now: Consent): boolean =>
    answersFor(context, now).length > 0 && !isAgreed(context, [now]);
  return new Occupied(
    context.words.sentences([
      merged.length === 0 && inTheWay.some(hasChanged) && text.changedSinceAsked,
      text.occupied(areasOf(inTheWay).map(addressOf).join(", ")),
      merged.length > 0 && text.alsoUnmerges(listAddresses(merged)),
      leftovers.length > 0 && text.alsoClears(leftovers.map(({ area }) => addressOf(area)).join(", ")),
    ]),
    inTheWay,
  );
}

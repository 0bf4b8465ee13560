import { type Area, addressOf, cellCount, contains } from "./address";
import type { Visit } from "./visit";
import { type Sheet, contentsOf, each, usedPart } from "./queries";
import { digestInBands, digestOf, storedReceipts } from "./receipts";
import type { Query } from "./roundTrip";

const SMALL_CELLS = 400;

/** Those of `areas` that hold exactly what `place` once put there, and so may be cleared unasked. */
export async function intactOutput(visit: Visit, sheet: Sheet, areas: readonly Area[]): Promise<Area[]> {
  if (areas.length === 0) return [];
  const { receipts, looks } = await visit.read(sheet, {
    receipts: storedReceipts.query,
    looks: each(areas.map(firstLook)),
  });
  const intact: Area[] = [];
  for (const [index, area] of areas.entries()) {
    const own = receipts.value?.receipts.filter(({ address }) => address === addressOf(area)) ?? [];
    const look = looks[index];
    if (own.length === 0 || look === "has-gaps") continue;
    const digest = look === "unread" ? await digestInBands(visit, sheet, area) : look;
    if (own.some((receipt) => receipt.digest === digest)) intact.push(area);
  }
  return intact;
}

/** A small area's digest. A large one is worth reading only if it is filled to its edges. */
function firstLook(area: Area): Query<number | "unread" | "has-gaps"> {
  return (sheet) => {
    if (cellCount(area) <= SMALL_CELLS) {
      const contents = contentsOf(area)(sheet);
      return () => digestOf(contents().entries);
    }
    const used = usedPart(area)(sheet);
    return () => {
      const filled = used();
      return filled && contains(filled, area) ? "unread" : "has-gaps";
    };
  };
}

import * as v from "valibot";
import type { OrderKind } from "../order";
import type { Printables } from "../printable";
import { classWords } from "../words/class";
import { describeClassError } from "./messages";
import { type Pack, packSettingsSchema, requirePack } from "./settings";

export interface PackOrder {
  readonly kind: "class";
  readonly pack: Pack;
}

export const packOrderKind = (printables: Printables): OrderKind<PackOrder> => ({
  kind: "class",
  schema: v.object({
    kind: v.literal("class"),
    pack: v.object({ ...packSettingsSchema.entries, seed: v.number() }),
  }),
  // The one archive has the PDFs too.
  formats: ["xlsx"],
  require: ({ pack }) => void requirePack(printables, pack),
  describeError: describeClassError,
  withheld: {
    isIn: () => true,
    ask: (words) => ({ inPane: classWords(words).form.listAgain, onPage: classWords(words).form.listWanted }),
  },
});

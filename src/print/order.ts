// What to make files of, as plain data that can cross to a worker, or in a link to the system's browser.
import type * as v from "valibot";
import type { ErrorFacts } from "../common/errors";
import type { Words } from "../common/words";
import type { Format, MadeFiles, Preview } from "./formats";
import type { FileTools } from "./write";

export interface Order {
  readonly kind: string;
}

/** What the pane and the print page know of one kind of order. */
export interface OrderKind<Of extends Order = Order> {
  readonly kind: Of["kind"];
  /** Of an order in a link, which lacks its own items. */
  readonly schema: v.GenericSchema<unknown, Of>;
  readonly formats: readonly Format[];
  /** Refuses, at once, what could be known to fail. */
  require?(order: Of): void;
  describeError(words: Words, error: ErrorFacts): string;
  /** Turns an order from version 1 of the link into one of today's. It leaves one of another kind as it is. */
  upgrade?(order: Order): Order;
  /** For an order with something that no link may carry, such as names. `schema` leaves that out. */
  readonly withheld?: {
    isIn(order: Of): boolean;
    /** Asks for it again: from the pane, and on the page. */
    ask(words: Words): { readonly inPane: string; readonly onPage: string };
  };
  /** A person's own items, such as puzzles, which a link carries apart or leaves out. */
  readonly own?: {
    /** As plain JSON. */
    of(order: Of): readonly unknown[] | undefined;
    /** The order with these in their place. It throws if they are not such items. */
    with(order: Of, items: unknown): Of;
  };
}

/** Carries out one kind of order. It is heavy, so in a browser only the worker loads it. */
export interface OrderMaker<Of extends Order = Order> {
  make(order: Of, format: Format, tools: FileTools): Promise<MadeFiles>;
  preview(order: Of, tools: FileTools): Preview | Promise<Preview>;
}

/** A maker for each of these kinds of order. */
export type OrderMakers<Orders extends Order> = { [Of in Orders as Of["kind"]]: OrderMaker<Of> };

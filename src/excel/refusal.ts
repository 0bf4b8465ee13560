import type { PuzzleErrorCode } from "../common/errors";
import type { Words } from "../common/words";
import type { Area } from "./address";

/** Excel rejected a batch, or never answered. */
export type FaultCode =
  | "editing"
  | "no-cells-selected"
  | "unsupported-sheet"
  | "protected"
  | "sheet-gone"
  | "name-taken"
  | "too-large"
  | "timeout"
  | "excel-error";

/** The reasons that any action may have to stop. */
export type RefusalCode =
  | FaultCode
  | PuzzleErrorCode
  | "cancelled"
  | "changed-meanwhile"
  | "damaged-state"
  | "newer-state"
  | "occupied"
  | "off-sheet"
  | "reserved-sheet"
  | "several-areas"
  | "structure-protected";

/** Stops an action with a message for the person, already in their language. An action may name more codes. */
export class Refusal<Code extends string = RefusalCode> extends Error {
  constructor(
    readonly code: NoInfer<Code>,
    message: string,
  ) {
    super(message);
  }
}

/** Cells that are in the way, with a digest of what they held when the person was asked. */
export interface Consent {
  readonly area: Area;
  readonly digest: number;
}

/** The target holds a person's data, so they choose between replacing it and a new sheet. */
export class Occupied extends Refusal {
  readonly areas: readonly Area[];

  constructor(
    message: string,
    readonly shown: readonly Consent[],
  ) {
    super("occupied", message);
    this.areas = shown.map(({ area }) => area);
  }
}

/** The person changed cells before anything was written, so what the action has read may be out of date. */
export class StartAgain extends Error {
  /** `otherwise` is what to say if it keeps happening. */
  constructor(readonly otherwise?: Refusal) {
    super();
  }
}

export const cancellation = (words: Words): Refusal => new Refusal("cancelled", words.excel.cancelled);

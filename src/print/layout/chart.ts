import type { Area } from "./area";

/** Stacked columns. The first row of `data` names them, and each row under it is a series, named in its first cell. */
export interface Chart {
  readonly title: string;
  readonly data: Area;
  /** One for each series. */
  readonly colours: readonly string[];
  /** The cells that it covers. */
  readonly at: Area;
}

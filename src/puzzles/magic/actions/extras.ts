import type { FormatFor } from "../../../excel/legible";

export interface SquareExtras {
  readonly liveSums?: boolean;
  readonly colourScale?: boolean;
  /** Square cells and borders. They change whole rows and columns, so only on a sheet that holds nothing else. */
  readonly drawsGrid?: boolean;
  readonly formatFor?: FormatFor;
  /** With it, the numbers and their sums show as fractions. */
  readonly denominator?: number;
}

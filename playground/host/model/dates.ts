import { numfmt } from "@univerjs/core";
import type { Switches } from "../switches";

const DAYS_TO_1904 = 1462;

/** How much less than Univer's, which counts from 1900, the workbook's number is for a date in this format. */
export const dateOffset = ({ dateSystem }: Switches, format = "General"): number =>
  dateSystem === 1904 && numfmt.getFormatInfo(format).type.startsWith("date") ? DAYS_TO_1904 : 0;

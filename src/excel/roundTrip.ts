import pTimeout from "p-timeout";
import type { Words } from "../common/words";
import { type Area, addressOf } from "./address";
import { type FaultCode, Refusal } from "./refusal";

/** A sheet within one batch. Proxies never outlive their batch: the next one finds the sheet by its id. */
export interface SheetProxy {
  readonly workbook: Excel.Workbook;
  readonly worksheet: Excel.Worksheet;
  range(area: Area): Excel.Range;
  /** The areas in as few objects as Excel's limit on an address allows. */
  ranges(areas: readonly Area[]): Excel.RangeAreas[];
  /** Every other Range or RangeAreas must pass through here, or releasing it costs a round trip of its own. */
  temporary<Proxy extends Excel.Range | Excel.RangeAreas>(proxy: Proxy): Proxy;
  /**
   * Queues the deletion of conditional formats, which Excel can refuse. If it does, `otherwise` has its turn and the
   * batch is sent again without them, so they must come before anything that may happen only once.
   */
  deleteFormats(deletion: () => void, otherwise: Fallback): void;
}

/** Does a thing another way, in batches of its own on the same sheet. */
export type Fallback = (send: <Result>(query: Query<Result>) => Promise<Result>) => Promise<void>;

/** What to format for `areas`: a plain Range for one, and RangeAreas for several. */
export function targetsFor(sheet: SheetProxy, areas: readonly Area[]): (Excel.Range | Excel.RangeAreas)[] {
  return areas.length === 1 ? [sheet.range(areas[0])] : sheet.ranges(areas);
}

export type FindSheet = (sheets: Excel.WorksheetCollection) => Excel.Worksheet;

/** Queues loads or writes, and returns the function that collects the results after the sync. */
export type Query<Result> = (sheet: SheetProxy) => () => Result;

/** On the web a sync can hang for good, so each has a deadline that grows with its size. */
export const patience = { baseMs: 20_000, perMegabyteMs: 40_000 };

export const deadlineMs = (bytes: number, shareOfBase = 1): number =>
  shareOfBase * patience.baseMs + (patience.perMegabyteMs * bytes) / 1e6;

// Excel cuts an address at 8,192 characters, and an area takes 22 at most.
const AREAS_PER_ADDRESS = 350;

/** Excel rejected a batch, or never answered. */
export class ExcelFault extends Refusal<FaultCode> {
  constructor(
    code: FaultCode,
    message: string,
    /** The member that failed, such as `Range.select`, where Excel names it. */
    readonly location = "",
    /** Excel's own code. */
    readonly excelCode = "",
  ) {
    super(code, message);
  }
}

export const isFault = (error: unknown, ...codes: FaultCode[]): error is ExcelFault =>
  error instanceof ExcelFault && codes.includes(error.code);

// Before 2022, desktop Excel wanted the locale's list separator between areas. Until one has been accepted, each
// batch begins by trying it, so that a wrong one fails before anything has happened.
const separator = { sign: ",", isKnown: false };

/** Sends one batch to Excel. All reading and writing passes through here. */
export async function roundTrip<Result>(
  words: Words,
  find: FindSheet,
  query: Query<Result>,
  bytes = 0,
  undoGroup?: Excel.RequestContext,
): Promise<Result> {
  const isTrial = !separator.isKnown;
  const fallbacks = new Set<Fallback>();
  const send = (deleteFormats: SheetProxy["deleteFormats"], group?: Excel.RequestContext): Promise<Result> =>
    withDeadline(words, runBatch(find, query, deleteFormats, group), bytes);
  try {
    return await send((deletion, otherwise) => {
      fallbacks.add(otherwise);
      deletion();
    }, undoGroup);
  } catch (error) {
    if (!isFault(error, "excel-error")) throw error;
    if (isTrial && error.excelCode === "InvalidArgument" && error.location === "Worksheet.getRanges") {
      Object.assign(separator, { sign: ";", isKnown: true });
      return roundTrip(words, find, query, bytes);
    }
    const isDeletion = /^ConditionalFormat(\.delete|Collection\.getItem)$/.test(error.location);
    if (!isDeletion || fallbacks.size === 0) throw error;
    // At worst an old highlight stays, which is no reason to withhold the result.
    for (const otherwise of fallbacks)
      await otherwise((other) => roundTrip(words, find, other)).catch(() => undefined);
    return send(() => undefined);
  }
}

function runBatch<Result>(
  find: FindSheet,
  query: Query<Result>,
  deleteFormats: SheetProxy["deleteFormats"],
  group?: Excel.RequestContext,
): Promise<Result> {
  const batch = async (context: Excel.RequestContext): Promise<Result> => {
    const { workbook } = context;
    const temporaries: (Excel.Range | Excel.RangeAreas)[] = [];
    const temporary: SheetProxy["temporary"] = (proxy) => {
      temporaries.push(proxy);
      return proxy;
    };
    if (!separator.isKnown) temporary(workbook.worksheets.getFirst().getRanges(`A1${separator.sign}C3`));
    const worksheet = find(workbook.worksheets);
    const collect = query({
      workbook,
      worksheet,
      temporary,
      deleteFormats,
      range: (area) => temporary(worksheet.getRange(addressOf(area))),
      ranges: (areas) => addressesOf(areas).map((address) => temporary(worksheet.getRanges(address))),
    });
    for (const proxy of temporaries.reverse()) proxy.untrack();
    await context.sync();
    separator.isKnown = true;
    return collect();
  };
  return group ? batch(group) : Excel.run(batch);
}

function addressesOf(areas: readonly Area[]): string[] {
  return Array.from({ length: Math.ceil(areas.length / AREAS_PER_ADDRESS) }, (_, index) =>
    areas
      .slice(index * AREAS_PER_ADDRESS, (index + 1) * AREAS_PER_ADDRESS)
      .map(addressOf)
      .join(separator.sign),
  );
}

/** Rejects with an `ExcelFault` if Excel rejects `batch` or leaves it unanswered. */
export function withDeadline<Result>(words: Words, batch: Promise<Result>, bytes = 0): Promise<Result> {
  const worded = batch.catch((error: unknown) => Promise.reject(asFault(words, error)));
  return pTimeout(worded, {
    milliseconds: deadlineMs(bytes),
    fallback: () => Promise.reject(new ExcelFault("timeout", words.excel.timeout)),
  });
}

/** Excel's messages are localised and its codes are not, so only the code decides. */
function asFault(words: Words, error: unknown): unknown {
  if (!(error instanceof OfficeExtension.Error)) return error;
  const text = words.excel;
  const location = error.debugInfo?.errorLocation ?? "";
  switch (error.code) {
    case "InvalidOperationInCellEditMode":
      return new ExcelFault("editing", text.editing);
    case "InvalidOperation":
      // Microsoft documents this code for edit mode too. There the whole batch is refused, so no member is named.
      if (!location) return new ExcelFault("editing", text.editing, "", error.code);
      break;
    case "InvalidSelection":
      return new ExcelFault("no-cells-selected", text.noCellsSelected, location);
    case "UnsupportedSheet":
      return new ExcelFault("unsupported-sheet", text.unsupportedSheet, location);
    case "InactiveWorkbook":
      return new ExcelFault("excel-error", text.inactiveWorkbook, location, error.code);
    case "AccessDenied":
      return new ExcelFault("protected", text.accessDenied);
    case "ItemNotFound":
      if (!location || /^Worksheet(Collection)?\./.test(location))
        return new ExcelFault("sheet-gone", text.sheetGone);
      break;
    case "ItemAlreadyExists":
      return new ExcelFault("name-taken", text.failed(error.code));
    case "RequestPayloadSizeLimitExceeded":
    case "ResponsePayloadSizeLimitExceeded":
      return new ExcelFault("too-large", text.tooLarge);
  }
  return new ExcelFault("excel-error", text.failed(error.code), location, error.code);
}

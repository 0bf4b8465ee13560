import type { Words } from "../i18n";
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
}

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
  ) {
    super(code, message);
  }
}

export const isFault = (error: unknown, ...codes: FaultCode[]): error is ExcelFault =>
  error instanceof ExcelFault && codes.includes(error.code);

/** Sends one batch to Excel. All reading and writing passes through here. */
export function roundTrip<Result>(
  words: Words,
  find: FindSheet,
  query: Query<Result>,
  bytes = 0,
): Promise<Result> {
  const batch = Excel.run(async (context) => {
    const temporaries: (Excel.Range | Excel.RangeAreas)[] = [];
    const collect = query(sheetProxy(context.workbook, find(context.workbook.worksheets), temporaries));
    for (const proxy of temporaries.reverse()) proxy.untrack();
    await context.sync();
    return collect();
  });
  return withDeadline(words, batch, bytes);
}

/** Rejects with an `ExcelFault` if Excel rejects `batch` or leaves it unanswered. */
export function withDeadline<Result>(words: Words, batch: Promise<Result>, bytes = 0): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ExcelFault("timeout", words.excel.timeout)), deadlineMs(bytes));
    batch.then(resolve, (error: unknown) => reject(asFault(words, error))).finally(() => clearTimeout(timer));
  });
}

const PAUSE_AFTER_FAILED_WAIT_MS = 500;

/** Resolves when no cell is being edited. It has no deadline: the person may take their time. */
export async function editEnded(): Promise<void> {
  try {
    await Excel.run({ delayForCellEdit: true }, async (context) => {
      context.workbook.worksheets.getActiveWorksheet().load("id");
      await context.sync();
    });
  } catch {
    // A build without delayForCellEdit fails at once. The caller's next batch finds out what is wrong.
    await new Promise((resolve) => setTimeout(resolve, PAUSE_AFTER_FAILED_WAIT_MS));
  }
}

function sheetProxy(
  workbook: Excel.Workbook,
  worksheet: Excel.Worksheet,
  temporaries: (Excel.Range | Excel.RangeAreas)[],
): SheetProxy {
  const temporary: SheetProxy["temporary"] = (proxy) => {
    temporaries.push(proxy);
    return proxy;
  };
  return {
    workbook,
    worksheet,
    temporary,
    range: (area) => temporary(worksheet.getRange(addressOf(area))),
    ranges: (areas) =>
      Array.from({ length: Math.ceil(areas.length / AREAS_PER_ADDRESS) }, (_, index) => {
        const some = areas.slice(index * AREAS_PER_ADDRESS, (index + 1) * AREAS_PER_ADDRESS);
        return temporary(worksheet.getRanges(some.map(addressOf).join(",")));
      }),
  };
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
      if (!location) return new ExcelFault("editing", text.editing);
      break;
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
  return new ExcelFault("excel-error", text.failed(error.code), location);
}

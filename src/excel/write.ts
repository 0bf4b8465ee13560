import type { Words } from "../common/words";
import type { ActionContext, SheetRef } from "./actionContext";
import { type Sheet, constant, sheetFacts, structure } from "./queries";
import { Refusal } from "./refusal";
import { type FindSheet, type Query, isFault } from "./roundTrip";
import { type Operation, type Operations, activate, flatten } from "./operations";
import { inOneUndoStep } from "./undoGroup";
import { recoverOrExplain } from "./unfinished";

// Excel on the web refuses a request over 5 MB, and is slow long before that.
const BYTES_PER_REQUEST = 1_000_000;

export function requireUnprotected(words: Words, sheet: Sheet): void {
  if (sheet.isProtected) throw new Refusal("protected", words.excel.sheetProtected(sheet.name));
}

/**
 * Applies `operations` in one sync, or in bands with progress and cancel where they are too large.
 * It does not look at what the cells hold: for cells that may be a person's, use `place`.
 */
export async function write(
  context: ActionContext,
  sheet: SheetRef,
  operations: Operations,
  deliver?: Deliver,
): Promise<void> {
  const bands = intoBands(operations);
  await together(context, bands, () => sendBands(context, bands, 0, context.finder(sheet), deliver));
}

/** One band is one step of Undo as it is, and a group would cost it a round trip. */
function together<Result>(
  context: ActionContext,
  bands: Operation[][],
  send: () => Promise<Result>,
): Promise<Result> {
  return bands.length > 1 ? inOneUndoStep(context, send) : send();
}

/** Another way to send one band. */
type Deliver = (band: readonly Operation[]) => Promise<void>;

/** One round trip that answers `query` and then applies `band`. */
export function askAndApply<Result>(
  context: ActionContext,
  sheet: SheetRef,
  query: Query<Result>,
  band: readonly Operation[],
): Promise<Result> {
  const both: Query<Result> = (proxy) => {
    const collect = query(proxy);
    for (const operation of band) operation.apply(proxy);
    return collect;
  };
  return context.send(context.finder(sheet), both, bytesOf(band));
}

const bytesOf = (band: readonly Operation[]): number => band.reduce((sum, { bytes }) => sum + bytes, 0);

/** Adds a sheet called `name`, or `name 2` and so on where that is taken, draws `operations` on it and activates it. */
export async function addSheet(context: ActionContext, name: string, operations: Operations): Promise<Sheet> {
  context.commit();
  const bands = intoBands([operations, activate]);
  return together(context, bands, async () => {
    const sheet = await addWithFirstBand(context, name, bands, []);
    await sendBands(context, bands, 1, context.finder(sheet), undefined, sheet.name);
    return sheet;
  });
}

/** Call it before long work whose result needs a new sheet. It gives the names that are taken. */
export async function requireOpenStructure(context: ActionContext): Promise<string[]> {
  // Any sheet will do here, and the one that the action began on may be gone.
  const { isProtected, sheetNames } = await context.retryAfterEdit(() =>
    context.send((sheets) => sheets.getActiveWorksheet(), structure),
  );
  if (isProtected) throw new Refusal("structure-protected", context.words.excel.structureProtected);
  return sheetNames;
}

const MOST_NAME_CLASHES = 5;

async function addWithFirstBand(
  context: ActionContext,
  base: string,
  bands: Operation[][],
  clashes: string[],
): Promise<Sheet> {
  const name = freeName(base, [...(await requireOpenStructure(context)), ...clashes]);
  try {
    return await context.retryAfterEdit(() =>
      sendBand(context, (sheets) => sheets.add(name), bands[0], sheetFacts),
    );
  } catch (error) {
    // Another action, a co-author or a chart sheet, which is not listed, can have the name.
    if (isFault(error, "name-taken") && clashes.length < MOST_NAME_CLASHES) {
      return addWithFirstBand(context, base, bands, [...clashes, name]);
    }
    return recoverOrExplain(context, error, {
      find: (sheets) => sheets.getItem(name),
      bands,
      at: 0,
      newSheet: name,
    });
  }
}

function freeName(base: string, taken: readonly string[]): string {
  const lowerCase = new Set(taken.map((name) => name.toLowerCase()));
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? "" : ` ${number}`;
    const name = base.slice(0, 31 - suffix.length) + suffix;
    if (!lowerCase.has(name.toLowerCase())) return name;
  }
}

function intoBands(operations: Operations): Operation[][] {
  const bands: Operation[][] = [];
  let bytes = Infinity;
  for (const operation of flatten(operations)) {
    if (bytes + operation.bytes > BYTES_PER_REQUEST) {
      bands.push([]);
      bytes = 0;
    }
    bands[bands.length - 1].push(operation);
    bytes += operation.bytes;
  }
  return bands;
}

async function sendBands(
  context: ActionContext,
  bands: Operation[][],
  first: number,
  find: FindSheet,
  deliver?: Deliver,
  newSheet?: string,
): Promise<void> {
  for (let at = first; at < bands.length; at++) {
    if (bands.length > 1) context.task.progress(at, bands.length);
    try {
      await context.retryAfterEdit(
        () => deliver?.(bands[at]) ?? sendBand(context, find, bands[at], constant(undefined)),
      );
    } catch (error) {
      await recoverOrExplain(context, error, { find, bands, at, newSheet });
    }
    context.commit();
  }
}

function sendBand<Result>(
  context: ActionContext,
  find: FindSheet,
  band: Operation[],
  query: Query<Result>,
): Promise<Result> {
  const applyAndAsk: Query<Result> = (sheet) => {
    for (const operation of band) operation.apply(sheet);
    return query(sheet);
  };
  return context.send(find, applyAndAsk, bytesOf(band));
}

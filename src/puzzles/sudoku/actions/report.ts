// The ways of answering on a sudoku sheet. Each is one write, which also saves the state.
import { type Area, intersection } from "../../../excel/address";
import { style } from "../../../excel/formatting";
import { type Operations, select, values } from "../../../excel/operations";
import { place } from "../../../excel/place";
import type { Sheet } from "../../../excel/queries";
import { recordReceipts } from "../../../excel/receipts";
import { Occupied } from "../../../excel/refusal";
import type { Query } from "../../../excel/roundTrip";
import { isUnreadable } from "../../../excel/stored";
import type { ActionContext } from "../../../excel/actionContext";
import { addSheet, requireUnprotected, write } from "../../../excel/write";
import { TIMING, VERDICT, firstBlank, placesFor } from "../sheet/frame";
import { fittedVerdict } from "../sheet/playSheet";
import type { Outcome } from "../../../excel/actions/outcome";
import { alignOverlays, noAnswerLook, sheetLook, titleBlock, titleOn } from "./drawing";
import { gridBlock } from "./gridCells";
import {
  type SudokuOutput,
  answerLabel,
  hasTiming,
  oldAnswer,
  timingBlock,
  timingFormat,
  verdictBlock,
} from "./output";
import { rewrittenSheet } from "./rewritten";
import type { SudokuSheet } from "./sheet";
import { STAMP, hideStamp, readStamp, stampOf } from "./stamp";
import { type SudokuState, storedSudoku } from "./state";
import { sudokuWords } from "../words";
import { startWithWorkbook } from "../../../excel/addin";
import { storedGame, unplayedGame } from "./play/records";

type Some<Item> = readonly (Item | false | undefined)[];

export interface Writing {
  /** For V4. */
  readonly says?: string;
  /** What the sheet's state is from now on. */
  readonly state?: SudokuState;
  /** A person's data in the way of these stops the action. */
  readonly needed?: Some<SudokuOutput>;
  /** These are left out where a person's data is in the way. */
  readonly wanted?: Some<SudokuOutput>;
  /** Cells that the output was worked out from. */
  readonly from?: Area;
  readonly after?: Operations;
  /** Gives what takes back the looks that `after` changes. */
  readonly undo?: Query<Operations>;
}

const present = <Item>(items: Some<Item> = []): Item[] => items.filter((item): item is Item => Boolean(item));

/** On a sheet that we laid out, V4 is a box that a message must fit. */
const fitted = (says: string, { puzzle, cellSize }: SudokuState): ReturnType<typeof fittedVerdict> =>
  fittedVerdict(says, placesFor(puzzle.givens), cellSize);

const isTiming = ({ kind, rows }: SudokuOutput): boolean => kind === "sudoku-timing" && rows[0][0] !== "";

/** Takes off the last highlights and writes. It tells whether V4 could be written, and whole. */
export async function writeOn(
  context: ActionContext,
  found: SudokuSheet,
  writing: Writing,
): Promise<boolean> {
  try {
    return await writeWhatFits(context, found, writing);
  } finally {
    // Not before, or the board's look at the sheet would hold up this write.
    if (writing.state && writing.state !== found.state) rewrittenSheet.set(found.sheet.id);
  }
}

async function writeWhatFits(context: ActionContext, found: SudokuSheet, writing: Writing): Promise<boolean> {
  const { sheet, cells, loaded } = found;
  const { state = found.state, from } = writing;
  const needed = present(writing.needed);
  const hasVerdict = needed.some(({ area }) => intersection(area, VERDICT));
  const fit = state.laidOut && writing.says !== undefined ? fitted(writing.says, state) : undefined;
  const says = fit && !hasVerdict ? fit.text : writing.says;
  const verdict = says === undefined || hasVerdict ? undefined : verdictBlock(says, found);

  const stampEntry = cells.entry(STAMP);
  const isStamped =
    state.laidOut && says !== undefined && (stampEntry === "" || readStamp(stampEntry) !== undefined);
  const stamp = isStamped && cells.change([{ at: STAMP, to: stampOf(state, says) }], () => true);
  const title = state !== found.state && titleOn(context.words, found, state);
  const isWorthSaving = state !== loaded.value && (state.laidOut || state !== found.state);
  const after = [isWorthSaving && !isUnreadable(loaded) && storedSudoku.save(state), writing.after];

  for (let wanted = present([verdict, stamp, title, ...(writing.wanted ?? [])]); ;) {
    if (needed.length + wanted.length === 0) {
      requireUnprotected(context.words, sheet);
      await write(context, sheet, [found.unhighlight, after]);
      return false;
    }
    const blocks = [...needed, ...wanted];
    const isTold = hasVerdict || (verdict !== undefined && wanted.includes(verdict));
    const room = !state.laidOut && blocks.some(isTiming) ? found.timingRoom : [];
    try {
      await place(context, sheet, blocks, {
        before: [found.unhighlight, room.map(({ make }) => make)],
        after: [
          stamp && wanted.includes(stamp) && hideStamp,
          isTold && fit && style(VERDICT, { size: fit.size }),
          after,
        ],
        // Merged cells matter only where digits go.
        laidOut: found.state.laidOut && needed.length === 0,
        undo: (proxy) => {
          const looks = writing.undo?.(proxy);
          return () => [looks?.(), room.map(({ undo }) => undo)];
        },
        inputs: from && [{ area: from, values: cells.values(from) }],
      });
      return isTold && says === writing.says;
    } catch (error) {
      if (!(error instanceof Occupied)) throw error;
      const free = wanted.filter(({ area }) => !error.areas.some((taken) => intersection(taken, area)));
      if (free.length === wanted.length) throw error;
      wanted = free;
    }
  }
}

/** Writes the outcome's message to V4, unless something else is there. */
export async function writeVerdict(
  context: ActionContext,
  found: SudokuSheet,
  outcome: Outcome,
  writing: Writing = {},
): Promise<Outcome> {
  const isTold = await writeOn(context, found, { says: outcome.message, ...writing });
  // On any other sheet, column V is likely to be off the screen.
  return {
    shownOnSheet: isTold && (writing.state ?? found.state).laidOut,
    ...outcome,
    ...(!isTold && { shownOnSheet: false }),
  };
}

/** As `tell`, but on a person's own sheet V4 is only kept up to date, once Solve has used it. */
export function remark(
  context: ActionContext,
  found: SudokuSheet,
  outcome: Outcome,
  writing: Writing = {},
): Promise<Outcome> {
  const usesVerdict = found.state.laidOut || found.cells.entry(VERDICT) !== "";
  return writeVerdict(context, found, outcome, usesVerdict ? writing : { ...writing, says: undefined });
}

/** Takes away an earlier answer, with its label and its timing. */
export function withoutAnswer(
  { words }: ActionContext,
  found: SudokuSheet,
  { covers, seconds }: Pick<PuzzleFault, "covers" | "seconds">,
): { wanted: SudokuOutput[]; after: Operations } {
  const { cells, frame, state } = found;
  const answer = oldAnswer(found, covers);
  const isEmpty = cells.isEmpty(frame.answer);
  const label = (answer || isEmpty) && answerLabel(found, "");
  // Beside digits that are a person's, a timing would make them look like our answer.
  const isTimed =
    seconds !== undefined && (hasTiming(found) ? answer || isEmpty : isEmpty && cells.isEmpty(TIMING));
  const timing = isTimed ? timingBlock(words, seconds) : hasTiming(found) && timingBlock(words);
  return {
    wanted: present([answer, label, timing]),
    after: [isTimed && timingFormat, state.laidOut && (answer || label) && noAnswerLook(frame)],
  };
}

/** What is wrong with a puzzle, and the selection or the highlights that show where. */
export interface PuzzleFault {
  readonly outcome: Outcome;
  readonly shownBy?: Operations;
  /** The cells of a paste, which may reach into the answer's place. */
  readonly covers?: Area;
  /** How long a search took to find no solution. */
  readonly seconds?: number;
  /** What the sheet's state is from now on. */
  readonly state?: SudokuState;
}

/** Reports a fault. No answer may stay under a puzzle that has one. */
export function reportFault(
  context: ActionContext,
  found: SudokuSheet,
  fault: PuzzleFault,
  say = writeVerdict,
): Promise<Outcome> {
  const { wanted, after } = withoutAnswer(context, found, fault);
  // Offers are in the pane.
  const outcome = fault.outcome.offers ? { ...fault.outcome, shownOnSheet: false } : fault.outcome;
  return say(context, found, outcome, { state: fault.state, wanted, after: [after, fault.shownBy] });
}

/** Adds a sheet to play on, with `says` in V4. */
export async function addSudokuSheet(
  context: ActionContext,
  state: SudokuState,
  says: string,
  more: { blocks?: SudokuOutput[]; after?: Operations } = {},
): Promise<Sheet> {
  const { words } = context;
  const outputs = [titleBlock(words, state), verdictBlock(says), ...(more.blocks ?? [])];
  const sheet = await addSheet(context, sudokuWords(words).sheetName, [
    sheetLook(words, state, says),
    [gridBlock(state.puzzle), ...outputs].map(({ area, rows }) => values(area, rows)),
    values(STAMP, [[stampOf(state, says)]]),
    hideStamp,
    // A shape that is still being entered has no digest.
    storedGame.save(unplayedGame()),
    more.after,
    recordReceipts(
      { status: "absent" },
      outputs.filter(({ kind }) => kind),
    ),
    storedSudoku.save(state),
    select([firstBlank(state.puzzle.givens)]),
  ]);
  // So that what is typed is followed, and timed, with the pane closed.
  startWithWorkbook();
  await alignOverlays(context, sheet, state, words);
  return sheet;
}

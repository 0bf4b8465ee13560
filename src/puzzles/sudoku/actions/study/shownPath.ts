// Has the pane follow the selected row on a sheet of steps.
import { studyChoices } from "../../device/study";
import { observable } from "../../../../common/observable";
import type { Puzzle } from "../../engine/puzzle";
import { writePuzzle } from "../../engine/text/write";
import type { Step } from "../../engine/tutor/step";
import { partOf } from "../../../../excel/address";
import { type CellsEvent, listen } from "../../../../excel/events";
import { select } from "../../../../excel/operations";
import { selectedAreas, valuesIn } from "../../../../excel/queries";
import { Refusal } from "../../../../excel/refusal";
import { ACTIVE, type ActionContext } from "../../../../excel/actionContext";
import { write } from "../../../../excel/write";
import type { CellNaming } from "../../words/cells";
import { paperFor } from "../../../../print/layout/paper";
import { tableCorner } from "../../sheet/stepsSheet";
import { compute } from "../../../../common/worker/compute";
import { type Action, action } from "../../../../excel/actions/action";
import { handOver } from "../../../../excel/actions/handOver";
import type { Outcome } from "../../../../excel/actions/outcome";
import { digestOfSteps, storedSteps } from "./stepsSheet";
import { STEPS_ORDER } from "../../print/orders";

export interface ShownPath {
  readonly sheetId: string;
  readonly puzzle: Puzzle;
  /** As on the sheet. */
  readonly naming: CellNaming;
  /** None where this version finds other steps than the sheet has. */
  readonly steps: readonly Step[];
  readonly index: number;
}

/** That of the active sheet, if it is a sheet of steps. */
export const shownPath = observable<ShownPath | undefined>(undefined);

/** By their digest, so that a change of sheet does not find them again. */
const knownSteps = new Map<number, readonly Step[]>();

export const rememberSteps = (steps: readonly Step[]): void =>
  void knownSteps.set(digestOfSteps(steps), steps);

/** Nobody asked for this work, so it says nothing, even when Excel is too busy to answer. */
const quietly = <Arguments extends unknown[]>(
  work: (context: ActionContext, ...rest: Arguments) => Promise<void>,
): Action<Arguments, undefined> =>
  action(
    async (context, ...rest: Arguments) => {
      await work(context, ...rest).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
      return { tone: "info", code: "step-shown", message: "" };
    },
    { background: true },
  );

// Answers can come out of order, and only the newest question's counts.
let looks = 0;
let selections = 0;

const lookAtSheet = quietly(async (context) => {
  const look = ++looks;
  const { sheet, loaded } = await context.read(ACTIVE, { loaded: storedSteps.query });
  if (look !== looks) return;
  if (shownPath.get()?.sheetId !== sheet.id) shownPath.set(undefined);
  if (!loaded.value) return;
  const { puzzle, naming, digest } = loaded.value;
  if (!knownSteps.has(digest))
    rememberSteps(await compute(context.task, "sudoku.path", puzzle).catch(() => []));
  if (look !== looks) return;
  shownPath.set({
    sheetId: sheet.id,
    puzzle,
    naming,
    steps: knownSteps.get(digest) ?? [],
    index: shownPath.get()?.index ?? 0,
  });
  // Only now, since a row may have been selected while the steps were being found.
  const before = selections;
  const { areas } = await context.read(sheet, { areas: selectedAreas });
  if (selections === before) await followSelection({ sheetId: sheet.id, areas });
});

/** The row's own number tells its step, since rows may have been sorted, added or deleted. */
const followSelection = quietly(async (context, { sheetId, areas: [area] }: CellsEvent) => {
  const path = shownPath.get();
  if (path?.sheetId !== sheetId || !area) return;
  const corner = tableCorner(path.puzzle.givens);
  if (area.row <= corner.row) return;
  const selection = ++selections;
  context.origin.sheetId = sheetId;
  const { cells } = await context.read(ACTIVE, { cells: valuesIn({ ...corner, row: area.row }) });
  const index = Number(cells[0][0]) - 1;
  const now = shownPath.get();
  if (selection === selections && now?.sheetId === sheetId && now.steps[index])
    shownPath.set({ ...now, index });
});

let isListening = false;

const startListening = quietly(async (context) => {
  const selected = (event: CellsEvent): void =>
    void (event.sheetId === shownPath.get()?.sheetId && followSelection(event));
  await listen(context, { selected, activated: () => void lookAtSheet() }, "sudoku-steps");
  isListening = true;
});

/** Starts the following if need be, and looks at the active sheet. */
export async function followSteps(): Promise<void> {
  if (!isListening) await startListening();
  await lookAtSheet();
}

/** Shows a step at once, and then selects its row. */
export const showStep = quietly(async (context, index: number) => {
  const path = shownPath.get();
  if (!path?.steps[index]) return;
  const selection = ++selections;
  shownPath.set({ ...path, index });
  context.origin.sheetId = path.sheetId;
  const numbers = partOf(tableCorner(path.puzzle.givens), 1, 0, path.steps.length);
  const { sheet, cells } = await context.read(ACTIVE, { cells: valuesIn(numbers) });
  const row = cells.flat().indexOf(index + 1);
  if (row >= 0 && selection === selections) await write(context, sheet, select([partOf(numbers, row, 0)]));
});

export const saveStepsAsPdf = (puzzle: Puzzle, naming = studyChoices.get().naming): Promise<Outcome> =>
  handOver(
    STEPS_ORDER,
    {
      kind: "steps",
      puzzle: writePuzzle(puzzle),
      naming,
      paper: paperFor(globalThis.navigator?.language ?? ""),
    },
    "pdf",
  );

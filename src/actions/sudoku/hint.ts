import { UNITS, format } from "../../engines/sudoku/grid";
import type { Mark, Step } from "../../engines/sudoku/tutor/step";
import { absolute, cellOf } from "../../excel/address";
import type { Visit } from "../../excel/visit";
import { type HighlightStyle, highlight } from "../../excel/highlights";
import { place } from "../../excel/place";
import { readCell } from "../../engines/cells";
import { Occupied, Refusal } from "../../excel/refusal";
import { type Operations, blockAt, select } from "../../excel/operations";
import type { Words } from "../../i18n";
import { compute } from "../../worker/compute";
import type { Offer, Outcome } from "../outcome";
import type { SudokuCode } from "./codes";
import { PUZZLE, addressOfCell, areasOf } from "./cells";
import { judge } from "./check";
import { type Position, fromPosition } from "./position";
import { MARK_OWNER, remark, remember, sheetAction } from "./sheet";
import { type Hint, shownHint } from "./shownHint";

export const HINT_COLOURS = {
  region: { fill: "#fff4c2", color: "#000000" },
  pattern: { fill: "#c7e2ff", color: "#000000" },
  elimination: { fill: "#ffd2d2", color: "#000000" },
  placement: { fill: "#b5ebb5", color: "#000000" },
} satisfies Record<string, HighlightStyle>;

/** Each press on the same position tells more: where to look, which technique, then the whole reasoning. */
export const sudokuHint = sheetAction((visit) =>
  fromPosition(visit, async (position) => {
    const hint = position.wrong.length === 0 ? await nextHint(visit, position) : undefined;
    if (!hint) return judge(visit, position);

    const { found, givens } = position;
    const memory = remember(found, givens, hint.stage === "reason" ? hint.eliminated : undefined);
    const outcome = await remark(visit, found, outcomeOf(visit.words, hint), [
      found.unhighlight,
      marksFor(hint, position),
      memory,
    ]);
    shownHint.set(hint);
    // The candidates and Apply are in the pane.
    return hint.stage === "reason" ? { ...outcome, shownOnSheet: false } : outcome;
  }),
);

async function nextHint(visit: Visit, { found, grid, givens }: Position): Promise<Hint | undefined> {
  const shown = shownHint.get();
  const last =
    shown?.sheetId === found.sheet.id && format(shown.givens) === format(givens) ? shown : undefined;
  if (last && format(last.grid) === format(grid)) {
    const { stage, step, eliminated } = last;
    if (stage === "where") return { ...last, stage: "technique" };
    if (stage === "technique")
      return { ...last, stage: "reason", eliminated: [...eliminated, ...step.eliminations] };
    if (step.placements.length > 0) return last;
  }
  const stored = found.state.value?.givens === format(givens) ? found.state.value : undefined;
  const eliminated = (stored ?? last)?.eliminated ?? [];
  const { step, candidates } = await compute(visit.task, "sudokuHint", grid, eliminated);
  return step && { sheetId: found.sheet.id, grid, givens, step, stage: "where", candidates, eliminated };
}

function outcomeOf(words: Words, hint: Hint): Outcome {
  const { sudoku: text, sudokuSteps, sentences } = words;
  const { step, stage } = hint;
  const more = (label: string): Offer[] => [{ label, run: sudokuHint }];
  const where = sudokuSteps.where(step, addressOfCell);
  const name = sudokuSteps.name(step);
  const told = {
    where: { message: where, offers: more(text.askTechnique) },
    technique: {
      message: sentences([where, text.technique(name, step.rating.toFixed(1))]),
      offers: more(text.askReason),
    },
    reason: {
      message: text.reasoning(name, sudokuSteps.reason(step, addressOfCell)),
      offers:
        step.placements.length > 0
          ? [{ label: text.apply, run: () => applyHint(hint) }]
          : more(text.nextHint),
    },
  };
  return { tone: "info", code: `hint-${stage}`, ...told[stage] };
}

/** The cells that a step marks, from the lowest layer to the highest. */
export function markedCells(step: Step): [keyof typeof HINT_COLOURS, number[]][] {
  const cellsOf = (marks: Mark[]): number[] => marks.map(({ cell }) => cell);
  return [
    ["region", step.units.flatMap((unit) => UNITS[unit])],
    ["pattern", [...step.cells, ...cellsOf(step.candidates)]],
    ["elimination", cellsOf(step.eliminations)],
    ["placement", cellsOf(step.placements)],
  ];
}

function marksFor({ step, stage }: Hint, { found }: Position): Operations {
  // Excel hides the marks by itself as soon as the grid gains or loses a digit.
  const unchanged = `COUNT(${absolute(PUZZLE)})=${found.cells.flat().filter((value) => typeof value === "number").length}`;
  const layers: ReturnType<typeof markedCells> =
    stage === "reason" ? markedCells(step) : [["region", step.focus.units.flatMap((unit) => UNITS[unit])]];
  return layers.map(([layer, cells]) => {
    const inOrder = [...new Set(cells)].sort((one, other) => one - other);
    return highlight(MARK_OWNER, areasOf(inOrder), HINT_COLOURS[layer], unchanged);
  });
}

/** Writes the hint's digit, on the sheet that the hint was for. */
const applyHint = sheetAction((visit, hint: Hint) => {
  visit.origin.sheetId = hint.sheetId;
  return fromPosition(visit, async ({ found, grid }) => {
    const text = visit.words.sudoku;
    if (format(grid) !== format(hint.grid)) throw new Refusal<SudokuCode>("stale-hint", text.staleHint);

    const [{ cell, digit }] = hint.step.placements;
    const block = blockAt(cellOf(PUZZLE, cell), [[digit]]);
    // A mark for a blank may go, but not a formula that shows as one.
    const isOurs = ([[entry]]: unknown[][]): boolean => [null, 0].includes(readCell(entry) as number | null);
    await place(visit, found.sheet, [{ ...block, isOurs }], found).catch((error: unknown) => {
      throw error instanceof Occupied
        ? new Refusal(error.code, text.cannotApply(addressOfCell(cell), digit))
        : error;
    });

    const isLast = grid.filter((entry) => entry === 0).length === 1;
    const outcome: Outcome = {
      tone: "success",
      code: "applied",
      message: visit.words.sentences([text.applied(addressOfCell(cell), digit), isLast && text.solved]),
      offers: isLast ? undefined : [{ label: text.nextHint, run: sudokuHint }],
    };
    const writing = select([block.area]);
    shownHint.set(undefined);
    return remark(visit, found, outcome, [found.unhighlight, writing]);
  });
});

import { readEntry } from "../../engines/sudoku/entries";
import { type Shape, shapeOf } from "../../engines/sudoku/shape";
import type { Mark, Step } from "../../engines/sudoku/tutor/step";
import { cellOf } from "../../excel/address";
import { type HighlightStyle, highlight } from "../../excel/highlights";
import { type Operations, select } from "../../excel/operations";
import { Occupied, Refusal } from "../../excel/refusal";
import type { Visit } from "../../excel/visit";
import type { Words } from "../../i18n";
import { compute } from "../../worker/compute";
import { sheetAction } from "../action";
import type { Offer, Outcome } from "../outcome";
import { judge } from "./check";
import type { SudokuCode } from "./codes";
import { areSame, frameFor } from "./frame";
import { entryFonts } from "./gridCells";
import { type Position, fromPosition, proving, remembering } from "./position";
import { whileUnchanged } from "./puzzleFaults";
import { remark } from "./report";
import { HIGHLIGHT_OWNER } from "./sheet";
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

    const { state, after } = remembering(position);
    const outcome = await remark(visit, position.found, outcomeOf(visit.words, hint), {
      state: hint.stage === "reason" ? { ...position.state, eliminated: hint.eliminated } : state,
      after: [after, highlightsFor(hint, position)],
    });
    shownHint.set(hint);
    // The candidates and Apply are in the pane.
    return hint.stage === "reason" ? { ...outcome, shownOnSheet: false } : outcome;
  }),
);

async function nextHint(visit: Visit, { found, state, digits }: Position): Promise<Hint | undefined> {
  const { puzzle } = state;
  const shown = shownHint.get();
  const last =
    shown?.sheetId === found.sheet.id && areSame(shown.puzzle.givens, puzzle.givens) ? shown : undefined;
  if (last && areSame(last.digits, digits)) {
    const { stage, step, eliminated } = last;
    if (stage === "where") return { ...last, stage: "technique" };
    if (stage === "technique")
      return { ...last, stage: "reason", eliminated: [...eliminated, ...step.eliminations] };
    if (step.placements.length > 0) return last;
  }
  // A sheet whose record cannot be read keeps nothing.
  const { eliminated } = found.loaded.value ? state : (last ?? state);
  const search = compute(visit.task, "sudokuHint", { ...puzzle, givens: digits }, eliminated);
  const { step, candidates } = await proving(visit, search);
  return step && { sheetId: found.sheet.id, puzzle, digits, step, stage: "where", candidates, eliminated };
}

function outcomeOf(words: Words, hint: Hint): Outcome {
  const { sudoku: text, sudokuSteps, sentences } = words;
  const { step, stage, puzzle } = hint;
  const { nameCell } = frameFor(puzzle.givens);
  const shape = shapeOf(puzzle);
  const more = (label: string): Offer[] => [{ label, run: sudokuHint }];
  const where = sudokuSteps.where(step, nameCell, shape);
  const name = sudokuSteps.name(step);
  const told = {
    where: { message: where, offers: more(text.askTechnique) },
    technique: {
      message: sentences([where, text.technique(name, step.rating.toFixed(1))]),
      offers: more(text.askReason),
    },
    reason: {
      message: text.reasoning(name, sudokuSteps.reason(step, nameCell, shape)),
      offers:
        step.placements.length > 0
          ? [{ label: text.apply, run: () => applyHint(hint) }]
          : more(text.nextHint),
    },
  };
  return { tone: "info", code: `hint-${stage}`, ...told[stage] };
}

type Layers = [keyof typeof HINT_COLOURS, number[]][];

/** The cells that a step highlights, from the lowest layer to the highest. */
export function markedCells(step: Step, { units }: Shape): Layers {
  const cellsOf = (marks: Mark[]): number[] => marks.map(({ cell }) => cell);
  return [
    ["region", step.units.flatMap((unit) => units[unit])],
    ["pattern", [...step.cells, ...cellsOf(step.candidates)]],
    ["elimination", cellsOf(step.eliminations)],
    ["placement", cellsOf(step.placements)],
  ];
}

function highlightsFor({ step, stage, puzzle }: Hint, { found }: Position): Operations {
  const shape = shapeOf(puzzle);
  const focus = [...step.focus.units.flatMap((unit) => shape.units[unit]), ...(step.focus.cage ?? [])];
  const layers: Layers = stage === "reason" ? markedCells(step, shape) : [["region", focus]];
  return layers.map(([layer, cells]) => {
    const inOrder = [...new Set(cells)].sort((one, other) => one - other);
    return highlight(
      HIGHLIGHT_OWNER,
      found.frame.areasOf(inOrder),
      HINT_COLOURS[layer],
      whileUnchanged(found),
    );
  });
}

/** Writes the hint's digit, on the sheet that the hint was for. */
const applyHint = sheetAction((visit, hint: Hint) => {
  visit.origin.sheetId = hint.sheetId;
  return fromPosition(visit, async ({ found, state, digits }) => {
    const text = visit.words.sudoku;
    if (!areSame(digits, hint.digits)) throw new Refusal<SudokuCode>("stale-hint", text.staleHint);

    const [{ cell, digit }] = hint.step.placements;
    const { cells, frame } = found;
    const at = cellOf(frame.grid, cell);
    const isLast = digits.filter((entry) => entry === 0).length === 1;
    const outcome: Outcome = {
      tone: "success",
      code: "applied",
      message: visit.words.sentences([text.applied(frame.nameCell(cell), digit), isLast && text.solved]),
      offers: isLast ? undefined : [{ label: text.nextHint, run: sudokuHint }],
    };
    const written = digits.map((_, other) => (other === cell ? readEntry(digit, frame.size) : undefined));
    shownHint.set(undefined);
    return remark(visit, found, outcome, {
      // Marks and a sign for a blank may go, but not a formula that shows as one.
      needed: [cells.change([{ at, to: digit }], () => !cells.isFormula(at))],
      after: [state.laidOut && entryFonts(state, written), select([at])],
    }).catch((error: unknown) => {
      throw error instanceof Occupied
        ? new Refusal(error.code, text.cannotApply(frame.nameCell(cell), digit))
        : error;
    });
  });
});

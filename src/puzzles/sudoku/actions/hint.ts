// Hints come from the game, so the ribbon, the pane and the board all carry on the same one.
import { sudokuHabits } from "../device/habits";
import { PuzzleError } from "../../../common/errors";
import { LAYER_COLOURS, layersOf } from "../engine/play/layers";
import type { Advise, ShownHint, View } from "../engine/play/runner";
import { highlight } from "../../../excel/highlights";
import { type Operations, select } from "../../../excel/operations";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import type { Words } from "../../../common/words";
import { hintText } from "../words/playParts";
import { compute } from "../../../common/worker/compute";
import { action, sheetAction } from "../../../excel/actions/action";
import type { Offer, Outcome } from "../../../excel/actions/outcome";
import { queue } from "../../../excel/actions/queue";
import { checkPosition } from "./check";
import type { SudokuCode } from "./codes";
import { gameOn } from "./play/games";
import { sync } from "./play/sync";
import type { SheetGame } from "./play/sheetGame";
import { fromPosition, proving, remembering } from "./position";
import { whileUnchanged } from "./puzzleFaults";
import { type Writing, remark } from "./report";
import { HIGHLIGHT_OWNER, type SudokuSheet, readSudokuSheet } from "./sheet";
import { chosenNameCell } from "./study/naming";
import { playWords, sudokuWords } from "../words";

const adviser =
  (context: ActionContext): Advise =>
  (...rest) =>
    proving(context, compute(context.task, "sudoku.advise", ...rest));

function outcomeOf(words: Words, view: View): Outcome {
  const { hint, state } = view;
  const message = hintText(words, view, chosenNameCell(state.puzzle.givens));
  if (!hint || hint.advice.kind === "step")
    return { tone: "info", code: `hint-${hint?.stage ?? "where"}`, message };
  return {
    tone: "warning",
    code: hint.advice.kind === "wrong-digits" ? "wrong-entries" : "hint-marks",
    message,
  };
}

/** Has the sheet show and save the game, and then writes the outcome. */
export async function remarkWith(
  context: ActionContext,
  found: SudokuSheet,
  game: SheetGame,
  outcome: Outcome,
  more: Writing,
): Promise<Outcome> {
  await sync.update(context, game.sheetId, { isJustRead: true });
  // V4 is about to have this outcome.
  game.announcement = undefined;
  return remark(context, found, outcome, { ...more, state: game.state });
}

/** Each press on the same position tells more: where to look, which technique, then the whole reasoning. */
export const sudokuHint = sheetAction((context) =>
  fromPosition(context, async (position) => {
    const { found, wrong } = position;
    const game = gameOn(context, { ...found, state: position.state });
    // Starting again would tell more than was asked for.
    context.commit();
    await game?.runner.hint(adviser(context));
    const hint = game?.runner.view.hint;
    if (!game || !hint || wrong.length > 0) return checkPosition(context, position);

    const { view } = game.runner;
    const { state, after } = remembering(position);
    const outcome = { ...outcomeOf(context.words, view), offers: offersFor(context.words, game, hint) };
    const told = await remarkWith(context, found, game, outcome, {
      state,
      after: [after, highlightsFor(view, hint, found)],
    });
    // The candidates and Apply are in the pane.
    return hint.stage === "reason" ? { ...told, shownOnSheet: false } : told;
  }),
);

function offersFor(words: Words, game: SheetGame, hint: ShownHint): Offer[] {
  const text = sudokuWords(words);
  const sudokuPlay = playWords(words);
  const more = (label: string): Offer => ({ label, run: sudokuHint });
  if (hint.stage !== "reason") return [more(hint.stage === "where" ? text.askTechnique : text.askReason)];
  if (game.runner.view.isEarlier) return [more(text.nextHint)];
  const apply = { label: sudokuPlay.controls.apply, run: () => applyHint(game, hint) };
  const onlyEliminates = hint.advice.kind === "step" && hint.advice.step.placements.length === 0;
  return onlyEliminates
    ? [apply, more(text.nextHint)]
    : [{ ...apply, label: hint.advice.kind === "step" ? text.apply : apply.label }];
}

function highlightsFor({ state }: View, hint: ShownHint, found: SudokuSheet): Operations {
  return layersOf(state.shape, hint).map(([layer, cells]) => {
    const inOrder = [...new Set(cells)].sort((one, other) => one - other);
    const look = { fill: LAYER_COLOURS[layer], color: "#000000" };
    return highlight(HIGHLIGHT_OWNER, found.frame.areasOf(inOrder), look, whileUnchanged(found));
  });
}

/** Does what the hint says, on the sheet that it was for. */
const applyHint = sheetAction(async (context, game: SheetGame, hint: ShownHint) => {
  context.origin.sheetId = game.sheetId;
  const found = await readSudokuSheet(context);
  const { sentences } = context.words;
  const text = sudokuWords(context.words);
  const sudokuPlay = playWords(context.words);
  const isSameGame = gameOn(context, found) === game;
  const { foreign, changedGivens } = game.obstacles.get();
  if (!isSameGame || game.runner.view.hint !== hint || changedGivens.length > 0)
    throw new Refusal<SudokuCode>("stale-hint", text.staleHint);

  const { advice } = hint;
  const [placed] = advice.kind === "step" ? advice.step.placements : [];
  const { nameCell, areasOf } = found.frame;
  if (placed && foreign.includes(placed.cell))
    throw new Refusal("occupied", text.cannotApply(nameCell(placed.cell), placed.digit));
  context.commit();
  game.runner.applyHint(sudokuHabits.get().tidies);
  const done = placed
    ? text.applied(chosenNameCell(found.state.puzzle.givens)(placed.cell), placed.digit)
    : sudokuPlay.applied[advice.kind];
  const outcome: Outcome = {
    tone: "success",
    code: "applied",
    message: sentences([done, game.announcement]),
    offers:
      game.runner.view.state.status === "finished" ? undefined : [{ label: text.nextHint, run: sudokuHint }],
  };
  return remarkWith(context, found, game, outcome, { after: placed && select(areasOf([placed.cell])) });
});

const presses = queue();

const hintAtOnce = action((context, { runner }: SheetGame, how: "hint" | "jump" | "back") =>
  presses.inTurn(async (): Promise<Outcome> => {
    try {
      await (how === "back" ? runner.back() : runner[how](adviser(context)));
      return outcomeOf(context.words, runner.view);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      return { tone: "info", code: "no-solution", message: "" };
    }
  }),
);

/** A hint from the board's own buttons, which does not wait for Excel unless the puzzle itself is in doubt. */
export async function hintOnBoard(game: SheetGame, how: "hint" | "jump" | "back"): Promise<Outcome> {
  const outcome = await hintAtOnce(game, how);
  return outcome.code === "no-solution" ? sudokuHint() : outcome;
}

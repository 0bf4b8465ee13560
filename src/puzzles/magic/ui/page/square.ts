// The square on magic.html, and what a person can do with it.
import { factsOf, PuzzleError } from "../../../../common/errors";
import { formOf, writeNumber } from "../../../../common/fractions";
import { observable } from "../../../../common/observable";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { A1, namer } from "../../../../ui/cellNames";
import { runPageJob, showNotice } from "../../../../ui/page/notice";
import { wordsOfPage } from "../../../../ui/page/page";
import type { BuildKind } from "../../engine/build/buildSquare";
import { withLetters } from "../../engine/read";
import { listOf } from "../../engine/square";
import { squaresIn } from "../../engine/text";
import { readConditions } from "../../engine/typedConditions";
import {
  answerWords,
  describeAnswer,
  describeCheck,
  describeWorking,
  type DescribedExercise,
  written,
} from "../../words/answers";
import { describeInTerminal } from "../../words/errors";
import { pageWords } from "../../words/page";
import { fitsPage, ORDERS, type TypedRows, typedSquares } from "./typed";

export interface SquareDraft {
  /** As they were typed. */
  readonly rows: TypedRows;
  readonly sum: string;
  readonly numbers: string;
  /** What Complete found. It is shown in the blanks until something is changed. */
  readonly answer?: TypedRows;
  readonly working?: readonly string[];
}

const text = pageWords(wordsOfPage);
const blank = (order: number): string[][] => listOf(order, () => listOf(order, () => ""));

function storedDraft(): SquareDraft {
  const { squares, sum, numbers } = typedSquares.get();
  return { rows: squares[0], sum, numbers };
}

export const draft = observable(storedDraft());
let shown = typedSquares.get();
// Also after a change in another tab. A job that is under way is cancelled, as it is about the square before.
typedSquares.subscribe(() => {
  if (shown === typedSquares.get()) return;
  shown = typedSquares.get();
  void runPageJob(() => draft.set(storedDraft()));
});

export function change(next: Partial<SquareDraft>): void {
  const { rows, sum, numbers } = { ...draft.get(), ...next };
  typedSquares.update(({ squares }) => ({
    squares: [rows, ...squares.filter(({ length }) => length !== rows.length)],
    sum,
    numbers,
  }));
}

/** What was typed can be had back. */
function replace(next: Partial<SquareDraft>, message: string): void {
  const before = draft.get();
  change(next);
  showNotice(message, "info", [{ label: text.undo, run: () => change(before) }]);
}

export const clear = (): void => replace({ rows: blank(draft.get().rows.length) }, text.cleared);

export const resize = (order: number): void =>
  change({ rows: typedSquares.get().squares.find(({ length }) => length === order) ?? blank(order) });

function run(work: (watcher: JobWatcher) => unknown): void {
  const { length } = draft.get().rows;
  const nameCell = namer({ width: length, height: length }, A1);
  void runPageJob(
    work,
    (error) => error instanceof PuzzleError && describeInTerminal(wordsOfPage, factsOf(error), nameCell),
  );
}

function tellingOf({ rows, sum, numbers }: SquareDraft): DescribedExercise {
  const order = rows.length;
  const form = formOf([...rows.flat(), sum, numbers]);
  return {
    ...readConditions({ sum, numbers }),
    order,
    form,
    nameCell: namer({ width: order, height: order }, A1),
  };
}

export const build = (kind: BuildKind): void =>
  run(async (watcher) => {
    const { order, sum, form } = tellingOf({ ...draft.get(), numbers: "" });
    const request = { order, kind, seed: Math.random(), numbers: sum === undefined ? undefined : { sum } };
    const built = await compute(watcher, "magic.build", request);
    const rows = built.square.map((row) => row.map((number) => writeNumber(number, form)));
    replace({ rows, numbers: "" }, text.built(order, written(built.sum, form)));
  });

export const checkDraft = (): void =>
  run(async (watcher) => {
    const { rows, answer } = draft.get();
    const telling = tellingOf(draft.get());
    const { sum, numbers } = telling;
    const verdict = await compute(watcher, "magic.check", { rows: answer ?? rows, sum, numbers });
    showNotice(describeCheck(wordsOfPage, verdict, telling), verdict.magic ? "success" : "warning");
  });

export const completeDraft = (anyNumbers = false): void =>
  run(async (watcher) => {
    const asked = draft.get();
    const { rows } = asked;
    const telling = tellingOf(asked);
    const { sum, numbers, form } = telling;
    const found = await compute(
      watcher,
      "magic.complete",
      { rows, sum, numbers },
      { anyNumbers, withWorking: true },
    );
    const nameCell = withLetters(rows, telling.nameCell);
    draft.set({
      ...asked,
      answer: found.square?.map((row) => row.map((number) => writeNumber(number, form))),
      working: describeWorking(wordsOfPage, found.working, found.sum ?? 0, { ...telling, nameCell }),
    });
    const mayWiden = !found.square && found.rule === "normal";
    const offers = mayWiden
      ? [{ label: answerWords(wordsOfPage).complete.allowAny, run: () => completeDraft(true) }]
      : [];
    showNotice(describeAnswer(wordsOfPage, found, telling), found.square ? "success" : "warning", offers);
  });

export const paste = (pasted: string): void =>
  run(() => {
    const squares = squaresIn(pasted);
    if (squares.length > 1) return showNotice(text.several, "error");
    const [{ values = [], error } = {}] = squares as Partial<(typeof squares)[number]>[];
    if (error) throw error;
    if (fitsPage(values))
      return replace(
        { rows: values.map((row) => row.map((cell) => (cell === "_" ? "" : cell))) },
        text.pasted,
      );
    showNotice(text.orders(ORDERS[0], Math.max(...ORDERS)), "error");
  });

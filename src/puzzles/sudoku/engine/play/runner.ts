// The runner of a sudoku, with the hints that the player has been shown.
import { GameRunner, type RunnerOptions } from "../../../../game/runner";
import type { Puzzle } from "../puzzle";
import type { Mark, Step } from "../tutor/step";
import type { Advice } from "./advice";
import type { GameState, Move } from "./game";
import { type SudokuRecord, sudokuRules } from "./gameRules";
import { type PlayPosition, candidatesIn } from "./position";

const STAGES = ["where", "technique", "reason"] as const;
export type HintStage = (typeof STAGES)[number];

export interface ShownHint {
  readonly advice: Advice;
  /** How much of a step has been told. A mistake is told at once. */
  readonly stage: HintStage;
  /** What it was given for. */
  readonly position: PlayPosition;
}

export interface View {
  readonly state: GameState;
  readonly hint?: ShownHint;
  /** Whether `hint` is one that the player has stepped back to. */
  readonly isEarlier: boolean;
  readonly hasEarlier: boolean;
  /** The cells that hold a digit which a check has found wrong. */
  readonly wrong: readonly number[];
}

/** `advise` of advice.ts, which may run elsewhere. */
export type Advise = (puzzle: Puzzle, position: PlayPosition, toDigit: boolean) => Promise<Advice[]>;

const MOST_HINTS = 100;

const stageOf = (step = 0): HintStage => STAGES[step] ?? "reason";

export class SudokuRunner extends GameRunner<SudokuRecord> {
  /** A new object after every change. */
  view: View;
  private hints: ShownHint[] = [];
  private shown?: ShownHint;
  private wrongDigits: readonly Mark[] = [];

  constructor(game: SudokuRecord, options?: RunnerOptions<SudokuRecord>) {
    super(sudokuRules, game, options);
    this.view = { state: game.state, isEarlier: false, hasEarlier: false, wrong: [] };
  }

  /** Whether the game has a hint showing that this runner has not worked out, as after a reload or in another window. */
  get lacksHint(): boolean {
    const { switches, state } = this.game;
    if (switches.hint === undefined) return false;
    return (
      !this.shown || (this.shown.position === state.position && this.shown.stage !== stageOf(switches.hint))
    );
  }

  /** Shows that hint again. It has been counted already. */
  async restoreHint(advise: Advise): Promise<void> {
    const { puzzle, position } = this.game.state;
    const [advice] = this.lacksHint ? await advise(puzzle, position, false) : [];
    if (!advice || !this.lacksHint || position !== this.game.state.position) return;
    const hint = { advice, stage: stageOf(this.game.switches.hint), position };
    this.hints = [...this.hints.filter((each) => each !== this.shown), hint];
    this.show(hint);
  }

  /** Each call tells more: where to look, which technique, the reasoning, and after an elimination the next hint. */
  async hint(advise: Advise): Promise<void> {
    const { hint, isEarlier } = this.view;
    if (hint && isEarlier) {
      const later = this.hints[this.hints.indexOf(hint) + 1];
      return later ? this.show(later) : this.ask(advise, false);
    }
    if (!hint) return this.ask(advise, false);
    if (hint.advice.kind !== "step" || (hint.stage === "reason" && hint.advice.step.placements.length > 0))
      return this.show(hint);
    if (hint.stage !== "reason") {
      const fuller: ShownHint = { ...hint, stage: hint.stage === "where" ? "technique" : "reason" };
      this.hints.splice(-1, 1, fuller);
      return this.show(fuller);
    }
    this.play({ kind: "eliminate", marks: hint.advice.step.eliminations });
    return this.ask(advise, false);
  }

  /** Makes all the eliminations before the next digit, and gives that digit's reasoning. `back` shows the others. */
  jump(advise: Advise): Promise<void> {
    return this.ask(advise, true);
  }

  back(): void {
    const { hint, hasEarlier } = this.view;
    if (hasEarlier) this.show(this.hints.at(hint ? this.hints.indexOf(hint) - 1 : -1));
  }

  closeHint(): void {
    if (this.view.hint) this.show(undefined);
  }

  /** Each mark shows only while its cell holds that digit, so it goes as the mistake is mended. */
  markWrong(digits: readonly Mark[]): void {
    this.wrongDigits = digits;
    this.changed();
  }

  /** Does what the hint says: places its digit, removes its candidates, or takes the mistake away. */
  applyHint(tidies: boolean): void {
    const { state, hint, isEarlier } = this.view;
    if (!hint || isEarlier) return;
    const { advice } = hint;
    if (advice.kind !== "step") {
      const marksOf = (cell: number): number[] =>
        advice.kind === "lost-digits" ? candidatesIn(state, { ...state.position, ruledOut: [] }, cell) : [];
      this.play({
        kind: "write",
        cells: advice.cells.map((cell) => ({ cell, digit: 0, marks: marksOf(cell) })),
      });
    } else this.applyStep(advice.step, tidies);
  }

  applyStep({ placements, eliminations }: Step, tidies: boolean): void {
    if (placements.length === 0) this.play({ kind: "eliminate", marks: eliminations, pencils: true });
    else this.play({ kind: "write", cells: placements.map((mark) => ({ ...mark, marks: [] })), tidies });
  }

  private async ask(advise: Advise, toDigit: boolean): Promise<void> {
    const { position } = this.view.state;
    const advice = await advise(this.view.state.puzzle, position, toDigit);
    const last = advice.at(-1);
    if (!last || position !== this.view.state.position) return;
    const skipped = advice.slice(0, -1);
    const marks = skipped.flatMap((each) => (each.kind === "step" ? each.step.eliminations : []));
    // To ask again about the same position is to be told the same thing.
    if (this.hints.at(-1)?.position === position) this.hints.pop();
    else this.play({ kind: "hint" });
    this.play({ kind: "eliminate", marks });
    const { state } = this.view;
    const hint: ShownHint = {
      advice: last,
      stage: toDigit || last.kind !== "step" ? "reason" : "where",
      position: state.position,
    };
    const passed = skipped.map((each): ShownHint => ({ advice: each, stage: "reason", position }));
    this.hints = [...this.hints, ...passed, hint].slice(-MOST_HINTS);
    this.show(hint);
  }

  private show(hint: ShownHint | undefined): void {
    const { position } = this.game.state;
    if (!hint || hint.position === position) this.setSwitches({ hint: hint && STAGES.indexOf(hint.stage) });
    // Saving the switch may have brought in moves from elsewhere.
    if (position === this.game.state.position) this.shown = hint;
    this.changed();
  }

  protected override changed(move?: Move): void {
    const { state, switches } = this.game;
    const isClosed = this.shown?.position === state.position && switches.hint === undefined;
    if (isClosed || state.position !== this.view.state.position) this.shown = undefined;
    const hint = this.shown;
    const index = hint ? this.hints.indexOf(hint) : this.hints.length;
    const isEarlier =
      hint !== undefined && (hint.position !== state.position || index < this.hints.length - 1);
    const { entries } = hint?.position ?? state.position;
    const wrong = this.wrongDigits.flatMap(({ cell, digit }) => (entries[cell].digit === digit ? cell : []));
    this.view = { state, hint, isEarlier, hasEarlier: index > 0, wrong };
    super.changed(move);
  }
}

// A game as somebody sits at it: with a running clock, and the hints that they have been shown.
import type { Puzzle } from "../puzzle";
import type { Mark, Step } from "../tutor/step";
import type { Advice } from "./advice";
import { type Game, type GameState, type Move, type Play, apply, folded, replay } from "./game";
import { type Position, candidatesIn } from "./position";

export type Stage = "where" | "technique" | "reason";

export interface Hint {
  readonly advice: Advice;
  /** How much of a step has been told. A mistake is told at once. */
  readonly stage: Stage;
  /** What it was given for. */
  readonly position: Position;
}

export interface View {
  readonly state: GameState;
  readonly hint?: Hint;
  /** Whether `hint` is one that the player has stepped back to. */
  readonly isEarlier: boolean;
  readonly hasEarlier: boolean;
  /** The cells that hold a digit which a check has found wrong. */
  readonly wrong: readonly number[];
}

/** `advise` of advice.ts, which may run elsewhere. */
export type Advise = (puzzle: Puzzle, position: Position, toDigit: boolean) => Promise<Advice[]>;

const MOST_MOVES = 500;
const MOVES_KEPT = 250;
const MOST_HINTS = 100;

export class Sitting {
  /** A new object after every change. */
  view: View;
  private readonly listeners = new Set<(move?: Move) => void>();
  private hints: Hint[] = [];
  private wrongDigits: readonly Mark[] = [];
  private isInSight = false;
  private clock: { time: number; since: number };

  /** `now` is any steady clock, in milliseconds. `time` is the clock as it was last seen, which may be after the last move. */
  constructor(
    puzzle: Puzzle,
    public game: Game,
    private readonly now: () => number,
    time = 0,
  ) {
    const state = replay(puzzle, game);
    this.view = { state, isEarlier: false, hasEarlier: false, wrong: [] };
    this.clock = { time: Math.max(time, state.time), since: now() };
  }

  /** Hears of each change, with the move that made it, if one did. Gives a function that stops it. */
  readonly subscribe = (listener: (move?: Move) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** In milliseconds. The clock stops while the game is paused, finished or out of sight. */
  get time(): number {
    const runs = this.isInSight && this.view.state.status === "playing";
    return Math.round(this.clock.time + (runs ? this.now() - this.clock.since : 0));
  }

  setInSight(isInSight: boolean): void {
    this.setClock(this.time);
    this.isInSight = isInSight;
  }

  play(play: Play): void {
    const before = this.view.state;
    const move = { ...play, at: this.time };
    const state = apply(before, move);
    if (state === before) return;
    this.game = { ...this.game, moves: [...this.game.moves, move] };
    if (this.game.moves.length > MOST_MOVES) this.game = folded(state.puzzle, this.game, MOVES_KEPT);
    this.setClock(state.time);
    this.show(state, state.position === before.position ? this.view.hint : undefined, move);
  }

  /** Each call tells more: where to look, which technique, the reasoning, and after an elimination the next hint. */
  async hint(advise: Advise): Promise<void> {
    const { state, hint, isEarlier } = this.view;
    if (hint && isEarlier) {
      const later = this.hints[this.hints.indexOf(hint) + 1];
      return later ? this.show(state, later) : this.ask(advise, false);
    }
    if (!hint) return this.ask(advise, false);
    if (hint.advice.kind !== "step" || (hint.stage === "reason" && hint.advice.step.placements.length > 0))
      return this.show(state, hint);
    if (hint.stage !== "reason") {
      const fuller: Hint = { ...hint, stage: hint.stage === "where" ? "technique" : "reason" };
      this.hints.splice(-1, 1, fuller);
      return this.show(state, fuller);
    }
    this.play({ kind: "eliminate", marks: hint.advice.step.eliminations });
    return this.ask(advise, false);
  }

  /** Makes all the eliminations before the next digit, and gives that digit's reasoning. `back` shows the others. */
  jump(advise: Advise): Promise<void> {
    return this.ask(advise, true);
  }

  back(): void {
    const { state, hint, hasEarlier } = this.view;
    if (hasEarlier) this.show(state, this.hints.at(hint ? this.hints.indexOf(hint) - 1 : -1));
  }

  closeHint(): void {
    if (this.view.hint) this.show(this.view.state, undefined);
  }

  /** Each mark shows only while its cell holds that digit, so it goes as the mistake is mended. */
  markWrong(digits: readonly Mark[]): void {
    this.wrongDigits = digits;
    this.show(this.view.state, this.view.hint);
  }

  /** Does what the hint says: places its digit, removes its candidates, or takes the mistake away. */
  applyHint(tidies: boolean): void {
    const { state, hint, isEarlier } = this.view;
    if (!hint || isEarlier) return;
    const { advice } = hint;
    if (advice.kind !== "step") {
      const marksOf = (cell: number): number[] =>
        advice.kind === "lost-digits" ? candidatesIn(state, { ...state.position, ruledOut: [] }, cell) : [];
      return this.play({
        kind: "write",
        cells: advice.cells.map((cell) => ({ cell, digit: 0, marks: marksOf(cell) })),
      });
    }
    this.applyStep(advice.step, tidies);
  }

  applyStep({ placements, eliminations }: Step, tidies: boolean): void {
    if (placements.length === 0) return this.play({ kind: "eliminate", marks: eliminations, pencils: true });
    this.play({ kind: "write", cells: placements.map((mark) => ({ ...mark, marks: [] })), tidies });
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
    const hint: Hint = {
      advice: last,
      stage: toDigit || last.kind !== "step" ? "reason" : "where",
      position: state.position,
    };
    const passed = skipped.map((each): Hint => ({ advice: each, stage: "reason", position }));
    this.hints = [...this.hints, ...passed, hint].slice(-MOST_HINTS);
    this.show(state, hint);
  }

  private setClock(time: number): void {
    this.clock = { time, since: this.now() };
  }

  private show(state: GameState, hint: Hint | undefined, move?: Move): void {
    const index = hint ? this.hints.indexOf(hint) : this.hints.length;
    const isEarlier =
      hint !== undefined && (hint.position !== state.position || index < this.hints.length - 1);
    const { entries } = hint?.position ?? state.position;
    const wrong = this.wrongDigits.flatMap(({ cell, digit }) => (entries[cell].digit === digit ? cell : []));
    this.view = { state, hint, isEarlier, hasEarlier: index > 0, wrong };
    for (const listener of [...this.listeners]) listener(move);
  }
}

import { MOST_UNITS } from "../rules/constraint";
import { type CandidateGrid, markSlot, togglePlaces } from "./board";
import { bitOf, isSingle, lowestDigit, lowestIndex, sizeOf } from "./masks";
import {
  assertion,
  asserts,
  cellOfStatement,
  denial,
  digitOf,
  inferenceOf,
  opposite,
  STATEMENT_COUNT,
  statementCountOf,
} from "./statements";
import type { Inference } from "./step";
import { type Related, relatedIn, ruledOutBy } from "./variants/related";

export interface ConsequenceRules {
  /** Whether denials add up, so that a cell or unit with three options can be forced as well. */
  dynamic: boolean;
  /** Whether to follow the assumed digit alone. */
  oneDigit: boolean;
}

// What `reasons` holds for a statement. A denial has the assertion that caused it, and an assertion has the unit
// in which it is the last place; both are stored plus one.
const UNREACHED = 0;
const ASSUMED = -1;
const LAST_IN_CELL = -2;

const candidatesLeft = new Uint16Array(256);
const placesLeft = new Uint16Array(MOST_UNITS * 16);
const counted = new Uint8Array(STATEMENT_COUNT);

const SLAB_LENGTH = 1 << 17;
let slab = new Int16Array(0);

/** A search makes hundreds of these tables, and cutting them from one slab is far quicker than making each. */
function reasonsFor(board: CandidateGrid): Int16Array {
  const length = statementCountOf(board);
  if (slab.length < length) slab = new Int16Array(SLAB_LENGTH);
  const reasons = slab.subarray(0, length);
  slab = slab.subarray(length);
  return reasons;
}

/** Everything that singles make of one assumption, nearest first, up to the first contradiction. */
export class Consequences {
  readonly statements: number[] = [];
  /** A statement that was reached together with its opposite. */
  clash?: number;
  private readonly reasons: Int16Array;
  private readonly related: Related[][];

  constructor(
    private readonly board: CandidateGrid,
    readonly assumption: number,
    private readonly rules: ConsequenceRules,
  ) {
    this.reasons = reasonsFor(board);
    this.related = relatedIn(board.shape);
    candidatesLeft.set(board.candidates);
    placesLeft.set(board.places);
    this.add(assumption, ASSUMED);
    if (asserts(assumption)) this.denyRivalsOf(assumption);
    const { statements } = this;
    for (let head = 0; head < statements.length && this.clash === undefined; head++) {
      if (asserts(statements[head])) continue;
      const before = statements.length;
      this.assertSinglesAfter(statements[head]);
      for (let index = before, end = statements.length; index < end; index++)
        this.denyRivalsOf(statements[index]);
    }
  }

  includes(statement: number): boolean {
    return this.reasons[statement] !== UNREACHED;
  }

  /** The statements that it takes to reach `ends`, themselves included. Gives up once it has more than `limit`. */
  supportOf(ends: number[], limit = STATEMENT_COUNT): number[] {
    const support = [...ends];
    const include = (cause: number): void => {
      if (counted[cause] === 0) support.push(cause);
      counted[cause] = 1;
    };
    for (const end of ends) counted[end] = 1;
    for (let head = 0; head < support.length && support.length <= limit; head++) {
      this.forEachCause(support[head], include);
    }
    for (const statement of support) counted[statement] = 0;
    return support;
  }

  /** The way from the assumption to `ends`, in the order in which it was found. */
  chainTo(ends: number[]): Inference[] {
    const support = new Set(this.supportOf(ends));
    const chain = this.statements.filter((statement) => support.has(statement));
    return chain.map((statement) => {
      const causes: number[] = [];
      this.forEachCause(statement, (cause) => causes.push(chain.indexOf(cause)));
      const reason = this.reasons[statement];
      return inferenceOf(statement, causes, asserts(statement) && reason > 0 ? reason - 1 : undefined);
    });
  }

  private forEachCause(statement: number, visit: (cause: number) => void): void {
    const reason = this.reasons[statement];
    if (reason === ASSUMED) return;
    if (!asserts(statement)) return visit(reason - 1);
    const cell = cellOfStatement(statement);
    const digit = digitOf(statement);
    if (reason === LAST_IN_CELL) {
      for (let rest = this.board.candidates[cell] & ~bitOf(digit); rest !== 0; rest &= rest - 1) {
        visit(denial(cell, lowestDigit(rest)));
      }
      return;
    }
    for (let rest = this.board.placesOf(reason - 1, digit); rest !== 0; rest &= rest - 1) {
      const other = this.board.geometry.units[reason - 1][lowestIndex(rest)];
      if (other !== cell) visit(denial(other, digit));
    }
  }

  private add(statement: number, reason: number): void {
    if (this.includes(statement) || this.clash !== undefined) return;
    this.reasons[statement] = reason;
    this.statements.push(statement);
    if (this.includes(opposite(statement))) this.clash = statement;
  }

  private denyRivalsOf(statement: number): void {
    const cell = cellOfStatement(statement);
    const digit = digitOf(statement);
    if (!this.rules.oneDigit) {
      for (let rest = candidatesLeft[cell] & ~bitOf(digit); rest !== 0; rest &= rest - 1) {
        this.add(denial(cell, lowestDigit(rest)), statement + 1);
      }
    }
    for (const peer of this.board.geometry.peers[cell]) {
      if (candidatesLeft[peer] & bitOf(digit)) this.add(denial(peer, digit), statement + 1);
    }
    if (this.rules.oneDigit) return;
    for (const link of this.related[cell]) {
      for (let rest = candidatesLeft[link.cell] & ruledOutBy(link, digit); rest !== 0; rest &= rest - 1) {
        this.add(denial(link.cell, lowestDigit(rest)), statement + 1);
      }
    }
  }

  private assertSinglesAfter(statement: number): void {
    const cell = cellOfStatement(statement);
    const digit = digitOf(statement);
    const others = candidatesLeft[cell] & ~bitOf(digit);
    if (!this.rules.oneDigit && isSingle(others))
      this.add(assertion(cell, lowestDigit(others)), LAST_IN_CELL);
    for (const unit of this.board.geometry.unitsOf[cell]) {
      const places = placesLeft[markSlot(unit, digit)];
      if (sizeOf(places) !== 2) continue;
      const first = this.board.geometry.units[unit][lowestIndex(places)];
      const other =
        first === cell ? this.board.geometry.units[unit][lowestIndex(places & (places - 1))] : first;
      this.add(assertion(other, digit), unit + 1);
    }
    if (!this.rules.dynamic) return;
    candidatesLeft[cell] = others;
    togglePlaces(this.board.geometry, placesLeft, cell, bitOf(digit));
  }
}

// Checks every claim of every step against the view, by search. It shares no code with the engine.
import assert from "node:assert/strict";
import { around, coveredCells } from "./reference";

type Known = Map<number, boolean>;
type Rule = { cells: number[]; mines: number };

const sorted = (cells: readonly number[]) => [...cells].sort((a, b) => a - b);

/** Every number of mines that the rules' cells can hold between them, given `fixed`. */
function totalsOf(rules: Rule[], fixed: Known = new Map()): Set<number> {
  const groups: Rule[][] = [];
  for (const rule of rules) {
    const meets = (group: Rule[]) => group.some((other) => other.cells.some((c) => rule.cells.includes(c)));
    const joined = [...groups.filter(meets).flat(), rule];
    groups.splice(0, groups.length, ...groups.filter((group) => !meets(group)), joined);
  }
  let totals = new Set([0]);
  for (const group of groups) {
    const cells = [...new Set(group.flatMap((rule) => rule.cells))];
    const filling = new Map(fixed);
    const free = cells.filter((cell) => !fixed.has(cell));
    const found = new Set<number>();
    const fits = (rule: Rule) =>
      rule.cells.filter((c) => filling.get(c) === true).length <= rule.mines &&
      rule.cells.filter((c) => filling.get(c) !== false).length >= rule.mines;
    const fill = (index: number) => {
      if (!group.every(fits)) return;
      if (index === free.length) return void found.add(cells.filter((c) => filling.get(c)).length);
      for (const isMine of [false, true]) {
        filling.set(free[index], isMine);
        fill(index + 1);
      }
      filling.delete(free[index]);
    };
    fill(0);
    totals = new Set([...totals].flatMap((sum) => [...found].map((more) => sum + more)));
  }
  return totals;
}

/** Throws unless `reasoning` shows, step by step, that its cell is safe or, with `isMine`, a mine. */
export function checkReasoning(view: string[], total: number, reasoning: any, isMine = false) {
  const [text, width] = [view.join(""), view[0].length];
  const covered = coveredCells(view);
  const used = new Set<number>();
  let counted = false;

  const ruleAt = (cell: number): Rule => {
    assert.match(text[cell], /\d/);
    used.add(cell);
    return { cells: around(width, view.length, cell).filter((c) => text[c] === "#"), mines: +text[cell] };
  };
  const ruleOf = (reading: any, known: Known): Rule => {
    const { cells, mines } = ruleAt(reading.cell);
    assert.equal(reading.shows, mines);
    assert.deepEqual(sorted([...reading.mined, ...reading.safe, ...reading.cells]), cells);
    assert(reading.mined.every((cell: number) => known.get(cell) === true));
    assert(reading.safe.every((cell: number) => known.get(cell) === false));
    assert.equal(reading.needs, mines - reading.mined.length);
    return { cells: reading.cells, mines: reading.needs };
  };
  const claimsOf = (step: any): [number, boolean][] => [
    ...step.mines.map((cell: number) => [cell, true]),
    ...step.safe.map((cell: number) => [cell, false]),
  ];
  const leftOf = (known: Known) => ((counted = true), total - [...known.values()].filter(Boolean).length);
  const outside = (rules: Rule[], known: Known) =>
    covered.filter((cell) => !known.has(cell) && !rules.some((rule) => rule.cells.includes(cell)));
  const follows = (step: any, rules: Rule[]) => {
    for (const [cell, mined] of claimsOf(step)) {
      assert.equal(totalsOf(rules, new Map([[cell, !mined]])).size, 0);
    }
  };

  /** Gives the mines or places that are to spare, and the cells that the numbers do not touch. */
  const checkCount = (count: any, known: Known) => {
    const rules: Rule[] = count.numbers.map((reading: any) => ruleOf(reading, known));
    const cells = rules.flatMap((rule) => rule.cells);
    const others = outside(rules, known);
    assert(cells.every((cell) => !known.has(cell)));
    assert.equal(count.left, leftOf(known));
    assert.equal(count.elsewhere, others.length);
    assert.equal(count.apart, new Set(cells).size === cells.length);
    assert.equal(count.take, (count.bound === "least" ? Math.min : Math.max)(...totalsOf(rules)));
    const spare = count.bound === "least" ? count.left - count.take : count.take + others.length - count.left;
    return { spare, others };
  };

  const checkPattern = (pattern: string, line: any[]) => {
    assert.equal(line.map((reading) => reading.needs).join("-"), pattern);
    const gaps = new Set(line.slice(1).map((reading, place) => Math.abs(reading.cell - line[place].cell)));
    const inOneRow = new Set(line.map(({ cell }) => Math.floor(cell / width))).size === 1;
    assert.deepEqual([...gaps], [inOneRow ? 1 : width]);
  };

  /** Each claim of a summary must follow from one or two of its numbers, or a wall's four, and the other claims. */
  const checkKnown = (step: any) => {
    const rules: Rule[] = step.numbers.map(ruleAt);
    const proved: Known = new Map();
    for (let before = -1; proved.size > before;) {
      before = proved.size;
      for (const [cell, mined] of claimsOf(step).filter(([cell]) => !proved.has(cell))) {
        const near = rules.filter((rule) => rule.cells.includes(cell)).flatMap((rule) => rule.cells);
        const local = rules.filter((rule) => rule.cells.some((other) => near.includes(other)));
        if (totalsOf(local, new Map([...proved, [cell, !mined]])).size === 0) proved.set(cell, mined);
      }
    }
    assert.equal(proved.size, claimsOf(step).length);
  };

  const checkStep = (step: any, known: Known) => {
    assert(claimsOf(step).length > 0 && claimsOf(step).every(([cell]) => text[cell] === "#"));
    const read = (readings: any[]) => readings.map((reading) => ruleOf(reading, known));
    if (step.rule === "full" || step.rule === "satisfied") {
      const [{ cells, mines }] = read([step.number]);
      assert.equal(mines, step.rule === "full" ? cells.length : 0);
      assert.deepEqual([step.mines, step.safe], step.rule === "full" ? [cells, []] : [[], cells]);
    } else if (step.rule === "pair") {
      const [larger, smaller] = read([step.larger, step.smaller]);
      assert.deepEqual(sorted([...step.shared, ...step.mines]), larger.cells);
      assert.deepEqual(sorted([...step.shared, ...step.safe]), smaller.cells);
      assert.equal(larger.mines - smaller.mines, step.mines.length);
      follows(step, [larger, smaller]);
      if (step.pattern) checkPattern(step.pattern, [step.smaller, step.larger]);
    } else if (step.rule === "wall") {
      follows(step, read(step.numbers));
      checkPattern(step.pattern, step.numbers);
    } else if (step.rule === "known") checkKnown(step);
    else if (step.rule === "count") {
      const { spare, others } = checkCount(step, known);
      assert.equal(spare, 0);
      assert.deepEqual([step.mines, step.safe], step.bound === "least" ? [[], others] : [others, []]);
    } else if (step.rule === "suppose") {
      const [[cell, mined], ...more] = claimsOf(step);
      assert.deepEqual(more, []);
      const supposed = new Map([...known, [cell, !mined]]);
      for (const inner of step.steps) checkStep(inner, supposed);
      const end = step.contradiction;
      if (end.kind === "count") assert(checkCount(end, supposed).spare < 0);
      else {
        const { cells, mines } = ruleOf(end.number, supposed);
        assert(end.kind === "too-many" ? mines < 0 : mines > cells.length);
      }
    } else {
      assert.equal(step.rule, "cases");
      const rules = read(step.numbers);
      if (step.left === undefined) follows(step, rules);
      else {
        assert.equal(step.left, leftOf(known));
        const [[cell, mined]] = claimsOf(step);
        const all = [...rules, { cells: [cell], mines: Number(!mined) }];
        const room = outside(all, known).length;
        assert([...totalsOf(all)].every((taken) => taken > step.left || taken + room < step.left));
      }
    }
    for (const [cell, mined] of claimsOf(step)) known.set(cell, mined);
  };

  const known: Known = new Map();
  for (const step of reasoning.steps) checkStep(step, known);
  assert.equal(known.get(reasoning.cell), isMine);
  assert.deepEqual(reasoning.numbers, sorted([...used]));
  assert.equal(reasoning.usesTotal, counted);
}

// Slow and plain, and sharing no code with the engine.
import fc from "fast-check";

export function around(width: number, height: number, cell: number): number[] {
  const found = [];
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const row = Math.floor(cell / width) + down;
      const column = (cell % width) + across;
      if ((down || across) && row >= 0 && row < height && column >= 0 && column < width) {
        found.push(row * width + column);
      }
    }
  }
  return found;
}

export function numberAt(width: number, height: number, isMine: (cell: number) => boolean, cell: number) {
  return around(width, height, cell).filter(isMine).length;
}

/** What a player sees of `rows` ("*" is a mine) when the safe cells that pass `isOpen` are open. */
export function viewOf(rows: string[], isOpen: (cell: number) => boolean): string[] {
  const text = rows.join("");
  const width = rows[0].length;
  const shown = (cell: number) =>
    text[cell] !== "*" && isOpen(cell)
      ? numberAt(width, rows.length, (other) => text[other] === "*", cell)
      : "#";
  return rows.map((row, r) => [...row].map((_, c) => shown(r * width + c)).join(""));
}

export const coveredCells = (view: string[]) =>
  [...view.join("")].flatMap((c, cell) => (c === "#" ? [cell] : []));

/** Every set of mines that fits the chosen numbers (all by default), and the total if one is given. */
export function minefieldsOf(view: string[], total?: number, numbers?: readonly number[]): Set<number>[] {
  const text = view.join("");
  const covered = coveredCells(view);
  const maskOf = (cells: number[]) =>
    covered.reduce((mask, cell, bit) => mask | (+cells.includes(cell) << bit), 0);
  const rules = (numbers ?? [...Array(text.length).keys()].filter((cell) => text[cell] !== "#")).map(
    (cell) => [maskOf(around(view[0].length, view.length, cell)), Number(text[cell])],
  );
  if (total !== undefined) rules.unshift([maskOf(covered), total]);
  const ones = (mask: number): number => (mask ? 1 + ones(mask & (mask - 1)) : 0);
  const minefields = [];
  for (let mask = 0; mask < 2 ** covered.length; mask++) {
    if (rules.every(([cells, mines]) => ones(mask & cells) === mines)) {
      minefields.push(new Set(covered.filter((_, bit) => (mask >> bit) & 1)));
    }
  }
  return minefields;
}

/** Small positions that some minefield fits, with at least one safe cell still covered. */
export const smallPositions = (mostCovered: number) =>
  fc
    .record({ width: fc.integer({ min: 2, max: 6 }), height: fc.integer({ min: 1, max: 4 }) })
    .chain(({ width, height }) =>
      fc.array(fc.array(fc.constantFrom(..."*..oo"), { minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    )
    .filter((grid) => grid.flat().includes("."))
    .map((grid) => {
      const cells = grid.flat();
      const rows = grid.map((row) => row.join(""));
      return {
        view: viewOf(rows, (cell) => cells[cell] === "o"),
        mines: cells.filter((c) => c === "*").length,
      };
    })
    .filter(({ view }) => coveredCells(view).length <= mostCovered);

/** Whether comparing numbers two at a time, and counting the last mines, clears `rows` from `start`. */
export function clearsByLogic(rows: string[], start: number): boolean {
  const text = rows.join("");
  const [width, height] = [rows[0].length, rows.length];
  const total = text.split("*").length - 1;
  const unknown = new Set(Array(text.length).keys());
  const flags = new Set<number>();
  const active = new Map<number, number>();
  const mark = (cells: number[], asMines: boolean) => {
    for (const cell of cells.filter((other) => unknown.delete(other))) {
      if ((text[cell] === "*") !== asMines) throw new Error(`Wrong about cell ${cell}`);
      if (asMines) flags.add(cell);
      else
        active.set(
          cell,
          numberAt(width, height, (other) => text[other] === "*", cell),
        );
    }
  };
  const ruleAt = (cell: number) => {
    const near = around(width, height, cell);
    const mines = active.get(cell)! - near.filter((other) => flags.has(other)).length;
    return { cells: near.filter((other) => unknown.has(other)), mines };
  };

  mark([start], false);
  for (let before = Infinity; unknown.size < before;) {
    before = unknown.size;
    for (const cell of active.keys()) {
      const { cells, mines } = ruleAt(cell);
      if (mines > 0 && mines < cells.length) continue;
      mark(cells, mines > 0);
      active.delete(cell);
    }
    if (unknown.size < before) continue;
    for (const cell of [...active.keys()]) {
      for (const other of new Set(ruleAt(cell).cells.flatMap((near) => around(width, height, near)))) {
        if (!active.has(other)) continue;
        const [a, b] = [ruleAt(cell), ruleAt(other)];
        const onlyA = a.cells.filter((near) => !b.cells.includes(near));
        if (a.mines - b.mines !== onlyA.length) continue;
        mark(onlyA, true);
        mark(
          b.cells.filter((near) => !a.cells.includes(near)),
          false,
        );
      }
    }
  }
  return flags.size === total || flags.size + unknown.size === total;
}

/** A 40×40 board, open on a mesh that is too wide to count. */
export function tangledPosition() {
  const cells = fc.sample(fc.noBias(fc.integer({ min: 0, max: 9 })), { numRuns: 1600, seed: 1 });
  const onMesh = (cell: number) => cell % 2 === 1 && Math.floor(cell / 40) % 2 === 1;
  const text = cells.map((draw, cell) => (draw < 4 && !onMesh(cell) ? "*" : ".")).join("");
  return { text, view: viewOf(text.match(/.{40}/g)!, onMesh), mines: text.split("*").length - 1 };
}

import { LANGUAGES } from "../../../../src/common/words";
import { apply, start } from "../../../../src/puzzles/minesweeper/engine/game";
import { describeChange } from "../../../../src/puzzles/minesweeper/words/speech";
import { A1, namer } from "../../../../src/ui/cellNames";

const minefield = ["......", "......", "*..*..", ".....*", ".*...."].join("");

test("each move says what it did", () => {
  const ready = start({ width: 6, height: 5, mines: 4, minefield });
  const say = (before, after, words = LANGUAGES.en) => describeChange(before, after, namer(ready, A1), words);
  let state = ready;
  for (const [move, said] of [
    [{ kind: "open", cell: 0 }, "14 cells opened."],
    [{ kind: "flag", cell: 12 }, "Flag on A3. 3 mines left."],
    [{ kind: "chord", cell: 6 }, "1 cell opened. B3, 1."],
    [{ kind: "hint" }, ""],
    [{ kind: "pause" }, "Paused."],
    [{ kind: "resume" }, "Resumed."],
    [{ kind: "open", cell: 15 }, "Mine at D3."],
    [{ kind: "take-back" }, "Back to an earlier position."],
  ] as const) {
    const next = apply(state, { ...move, at: 0 });
    expect(say(state, next)).toBe(said);
    state = next;
  }
  expect(say(state, ready)).toBe("New board. 4 mines left. 30 cells covered.");
  expect(say(ready, apply(ready, { kind: "open", cell: 0, at: 0 }), LANGUAGES.ja)).toBe(
    "14 マス開きました。",
  );
});

import { LANGUAGES } from "../../../../src/common/words";
import { solve } from "../../../../src/puzzles/sudoku/engine";
import { BacktrackSearch } from "../../../../src/puzzles/sudoku/engine/backtrackSearch";
import { sudokuLesson } from "../../../../src/puzzles/sudoku/ui/lesson/lesson";
import { onBothProfiles, openExcel } from "../../../support/office";

const givens = Array.from(
  "020050000000807502069000874000500943035090610948001000782000460604208000000040080",
  Number,
);
const rowsOf = (digits) =>
  Array.from({ length: 9 }, (_, row) => [...digits].slice(9 * row, 9 * row + 9).map((digit) => digit || ""));
const setup = { puzzle: { givens }, order: "course", seed: 1 } as const;

function frameAfter(lesson, steps: number) {
  const search = new BacktrackSearch(setup);
  for (let step = 0; step < steps && search.state.status === "searching"; step++) search.step();
  return lesson.frameOf(search.state);
}

onBothProfiles((profile) => {
  test.each(["en", "ja"] as const)(
    "in %s a frame is one round trip, and spares what a person typed",
    async (language) => {
      const excel = await openExcel({ profile, language: language === "ja" ? "ja-JP" : "en-US" });
      const { addLessonSheet, drawLessonFrame } = excel.load("excel/actions/lessonSheet");
      const lesson = sudokuLesson(LANGUAGES[language], setup);
      let { data: sheet } = await addLessonSheet(lesson, frameAfter(lesson, 0));
      expect(excel.values("B3:J11")).toEqual(rowsOf(givens));
      for (const steps of [1, 2, 500, 499, Infinity]) {
        const frame = frameAfter(lesson, steps);
        const draw = async () => (sheet = (await drawLessonFrame(sheet, lesson, frame)).data);
        expect(await excel.roundTrips(draw)).toBe(1);
        expect(excel.values("B3:J11").flat()).toEqual(frame.cells.map(({ value }) => value));
        expect(excel.value("L4")).toBe(frame.says);
      }
      expect(excel.values("B3:J11")).toEqual(rowsOf(solve({ givens }).solution));

      excel.type("B3", "=6*7");
      const { data, message } = await drawLessonFrame(sheet, lesson, frameAfter(lesson, 0));
      expect([data, excel.formula("B3")]).toEqual([undefined, "=6*7"]);
      expect(message).toContain("B3");
    },
  );

  test("the lesson takes the puzzle in the cells, and writes nothing", async () => {
    const excel = await openExcel({ profile });
    const { readLessonPuzzle } = excel.load("puzzles/sudoku/actions/lessonPuzzle");
    expect((await readLessonPuzzle()).code).toBe("empty");
    excel.paste("B3", rowsOf(givens));
    const before = excel.snapshot();
    expect((await readLessonPuzzle()).data.givens).toEqual(givens);
    expect(excel.snapshot()).toEqual(before);
  });

  test("Solve offers to fill an empty grid, and fills it another way each time", async () => {
    const excel = await openExcel({ profile });
    const { solveSudoku } = excel.load("puzzles/sudoku/actions/solve");
    const fill = async () => {
      const { offers } = await solveSudoku();
      expect(excel.value("B13")).toBe("");
      expect((await offers.find(({ label }) => label === "Fill a grid at random").run()).tone).toBe(
        "success",
      );
      const full = excel.values("B13:J21").flat() as number[];
      expect([...solve({ givens: full }).solution!]).toEqual(full);
      return full;
    };
    expect(await fill()).not.toEqual(await fill());
    expect(excel.values("B3:J11").flat().join("")).toBe("");
  });
});

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { worked } from "../print/classes";
import { expectOneLineFailure, installCli, writeFiles } from "./fixture";

const { folder, run } = installCli({ withFonts: true });
const read = (name: string) => readFileSync(path.join(folder, name));

test("a class's work goes out and is marked", async () => {
  const pack = (more = "") =>
    run(`class pack - --out week --size 4 --days 2 --per-day 1${more}`.split(" "), {}, "Ann,Red\nBo\nCy\n");
  expectOneLineFailure(pack(" --groups Blue=easy"), /names Blue/);
  expectOneLineFailure(pack(" --groups red=hard"), /No 4×4 of this kind is hard/);
  expect(pack().status).toBe(0);
  expect(readdirSync(path.join(folder, "week")).sort()).toEqual([
    "All pupils.pdf",
    "Ann.xlsx",
    "Bo.xlsx",
    "Cy.xlsx",
    "Key.pdf",
  ]);
  expectOneLineFailure(pack(), /Ann.xlsx exists/);

  writeFiles(folder, {
    "week/back/1.xlsx": Buffer.from(await worked(read("week/Ann.xlsx"))),
    "week/back/2.xlsx": read("week/Bo.xlsx"),
    "week/back/3.xlsx": "PK cut",
  });
  const { stdout, stderr, status } = run("class mark week/back --json --out marks.xlsx".split(" "));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { file: path.join("week/back/1.xlsx"), pupil: "Ann", right: 2, wrong: 0, unfinished: 0 },
    { file: path.join("week/back/2.xlsx"), pupil: "Bo", right: 0, wrong: 0, unfinished: 2 },
  ]);
  expect(stderr).toMatch(/3\.xlsx: .*damaged[^]*Not handed in: Cy\./);
  expect([status, read("marks.xlsx").toString("latin1", 0, 2)]).toEqual([1, "PK"]);
});

test("a book has sections of any puzzle, a cover, and none of an earlier book's puzzles", () => {
  const book = (...more: string[]) =>
    run([
      "sudoku",
      "book",
      "--sections",
      "2 easy 4x4, 1 easy minesweeper 6x6, 1 easy magic",
      "--seed",
      "1",
      ...more,
    ]);
  expect(book("--out", "one.pdf", "--author", "Şule", "--cover").stdout).toBe("one.pdf\none-cover.pdf\n");
  expect(book("--out", "two.pdf", "--avoid", "one.pdf").status).toBe(0);
  const recordOf = (name: string) => /CellPuzzles:[^)]+/.exec(read(name).toString("latin1"))![0];
  expect(recordOf("two.pdf")).not.toBe(recordOf("one.pdf"));
  expectOneLineFailure(book("--out", "three.pdf", "--avoid", "one-cover.pdf"), /does not say which puzzles/);
  expectOneLineFailure(book("--out", "three.pdf", "--cover-picture", "one.pdf"), /not a picture/);
});

test("a pack can have a modern rule, which each pupil's workbook carries", () => {
  const pack = (more) =>
    run(`class pack - --out warm --days 1 --per-day 1 --rules ${more}`.split(" "), {}, "Ann\n");
  expectOneLineFailure(pack("thermometer --puzzle magic"), /thermometer magic/);
  expect(pack("thermometer --size 6").status).toBe(0);
  expect(run(["sudoku", "read", "warm/Ann.xlsx"]).stdout).toMatch(/^\S{36}.*thermometer.*\n$/);
});

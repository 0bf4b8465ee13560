import { writeFileSync } from "node:fs";
import path from "node:path";
import { dataLines, testWithShared } from "../support/shared";
import { installCli } from "./fixture";

const { folder, run } = installCli();

/** Node decodes these encodings and cannot write them, so each character is looked up. */
function encoded(text: string, encoding?: string): Buffer {
  if (encoding !== "cp932") return Buffer.from(text, encoding ? "latin1" : "utf8");
  const decoder = new TextDecoder("shift_jis");
  const pairs = Array.from({ length: 0x1f00 }, (_, code) => Buffer.of(0x81 + (code >> 8), code & 255));
  const table = new Map(pairs.map((pair) => [decoder.decode(pair), pair]));
  return Buffer.concat([...text].map((character) => table.get(character) ?? Buffer.from(character)));
}

testWithShared("each of the 20 awkward inputs is read or plainly refused", () => {
  const cases = dataLines("every-line.jsonl").map((line) => JSON.parse(line));
  expect(cases).toHaveLength(20);
  for (const { kind, command, text, encoding, answers, orMore, bad, cause, orCause } of cases) {
    writeFileSync(path.join(folder, "input"), encoded(text, encoding));
    const { stdout, stderr, status } = run([...command.split(" "), "input", "--json"]);
    const results = stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    const found = results.map(({ solution, magic, square }) => solution ?? magic ?? square);
    if (orCause && found.length === 0) {
      expect([kind, stderr, status]).toEqual([kind, expect.stringMatching(orCause), 1]);
      continue;
    }
    expect([kind, orMore ? found.slice(0, answers.length) : found]).toEqual([kind, answers]);
    const message = cause ?? (bad ? `^${bad.map((line) => `input, line ${line}: .*\n`).join("")}$` : "^$");
    const fails = Boolean(cause ?? bad) || answers.includes(false);
    expect([kind, stderr, status]).toEqual([kind, expect.stringMatching(message), Number(fails)]);
  }
});

test("no message asks for a selection", () => {
  const { stderr } = run(["magic", "check"], {}, "1 2 3\n4 5 6\n\nSecond\n_ _\n_ _\n");
  expect(stderr).toMatch(/^line 1: .*not a square.*\nline 5: Found no square.*\n$/);
  expect(stderr).not.toMatch(/select/i);
});

test("read prints the puzzles of a book, and a PDF is called one", () => {
  run("sudoku book --out book.xlsx --count 5 --seed 1".split(" "));
  expect(run(["sudoku", "read", "book.xlsx"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^([\d.]{81}\n){5}$/),
  });
  for (const command of ["sudoku read", "magic check"])
    expect(run(command.split(" "), {}, "%PDF-1.7\n")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/a PDF.*\.xlsx/),
    });
});

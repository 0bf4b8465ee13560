import { execFileSync } from "node:child_process";

const CASES: [file: string, specifier: string, rules: string[]][] = [
  ["excel/new.ts", "../puzzles/sudoku/sheet/key", ["layers"]],
  ["puzzles/magic/actions/new.ts", "../../sudoku/sheet/key", ["layers"]],
  ["puzzles/magic/actions/new.ts", "../sheet/key", []],
  ["puzzles/magic/engine/new.ts", "../../../common/words", ["layers"]],
  ["puzzles/magic/ui/pane/New.tsx", "../../../../excel/write", ["layers"]],
  ["puzzles/magic/ui/pane/New.tsx", "../../../../excel/actions/activity", []],
  ["puzzles/magic/ui/New.tsx", "../../../excel/actions/activity", ["layers"]],
  ["excel/actionContext.ts", "./place", ["no-cycle"]],
];

// In a process of its own, because ESLint loads its settings as an ES module.
const LINT = `
  const eslint = new (require("eslint").ESLint)();
  const lint = async ([file, specifier]) => {
    const [{ messages }] = await eslint.lintText(\`export type * from "\${specifier}";\`, { filePath: "src/" + file });
    return messages.map(({ ruleId }) => ruleId.replace("imports/", ""));
  };
  Promise.all(JSON.parse(process.argv[1]).map(lint)).then((found) => console.log(JSON.stringify(found)));`;

test("ESLint refuses an import across the layers, and one that closes a cycle", () => {
  const found = JSON.parse(
    execFileSync(process.execPath, ["-e", LINT, JSON.stringify(CASES)], { encoding: "utf8" }),
  );
  expect(CASES.map(([file, specifier], index) => [file, specifier, found[index]])).toEqual(CASES);
});

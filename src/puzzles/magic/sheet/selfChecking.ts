// What a question asks the pupil to write beside its square, and the rules by which a workbook checks it.
import { linesOfSquare } from "../engine/square";
import type { Question } from "../engine/worksheets/worksheets";
import type { WorksheetWords } from "../words/worksheets";
import { type Area, cellOf } from "../../../print/layout/area";
import type { WorkbookExercise, CheckRule } from "../../../print/layout/exercise";
import { type WorksheetSettings, hasList } from "./worksheetSettings";

/** A line of text, with a box after it if it `asks` for something. */
export interface Prompt {
  text(sum: string): string;
  readonly asks?: "sum" | "magic" | "row" | "column" | "number";
}

export function promptsOf(
  text: WorksheetWords,
  { task, sum }: WorksheetSettings,
  isTyped: boolean,
): { above?: Prompt; below: Prompt[] } {
  const ask = (asks: NonNullable<Prompt["asks"]>): Prompt => ({ text: () => text.prompts[asks], asks });
  const below = {
    fill: [],
    which: [isTyped ? ask("magic") : { text: () => text.yesOrNo }],
    wrong: [...(isTyped ? [ask("row"), ask("column")] : []), ask("number")],
  }[task];
  if (sum === "stated") return { above: { text: text.sum }, below };
  // A square that is not magic has no sum to find.
  return { below: task === "which" ? below : [...below, ask("sum")] };
}

interface Places {
  readonly grid: Area;
  readonly boxes: ReadonlyMap<Prompt["asks"], Area>;
  readonly verdict: Area;
}

// Sums of decimals and fractions are not exact in a spreadsheet.
const equal = (one: string, other: string): string => `ABS(${one}-(${other}))<0.0000001`;

export function exerciseOf(
  text: WorksheetWords,
  settings: WorksheetSettings,
  question: Question,
  { grid, boxes, verdict }: Places,
): WorkbookExercise {
  const { order, task } = settings;
  const square = question.answer.flat().map((_, cell) => cellOf(grid, cell));
  const blanks = [...square.filter((_, cell) => question.puzzle.flat()[cell] === null), ...boxes.values()];
  const lines = linesOfSquare(order);

  const cells = [...square, ...boxes.values()];
  const formula = (condition: string): CheckRule => ({ kind: "formula", cells, formula: condition });
  const box = (asks: Prompt["asks"]): string => `{${square.length + [...boxes.keys()].indexOf(asks)}}`;
  const total = (line: number[]): string => `SUM(${line.map((cell) => `{${cell}}`).join(",")})`;
  const sumBox = boxes.get("sum");

  const rules: Record<typeof task, () => CheckRule[]> = {
    fill: () => [
      ...lines.map((line): CheckRule => {
        const group = line.map((cell) => square[cell]);
        return sumBox
          ? { kind: "same-sum", cells: group, others: [sumBox] }
          : { kind: "sum", cells: group, sum: question.sum };
      }),
      // They are sorted, so that the rule does not spell out the answer.
      ...(hasList(settings)
        ? [{ kind: "numbers", cells: square, numbers: question.answer.flat().sort((a, b) => a - b) } as const]
        : []),
    ],
    which: () => {
      const isMagic = lines.slice(1).map((line) => equal(total(line), total(lines[0])));
      return [formula(`${box("magic")}=IF(AND(${isMagic.join(",")}),"${text.yes}","${text.no}")`)];
    },
    wrong: () => {
      const [row, column] = [box("row"), box("column")];
      const change = `(${box("number")}-INDEX({0}:{${square.length - 1}},${row},${column}))`;
      const isOn = [
        ...lines.slice(0, order).map((_, index) => `${row}=${index + 1}`),
        ...lines.slice(0, order).map((_, index) => `${column}=${index + 1}`),
        `${row}=${column}`,
        `${row}+${column}=${order + 1}`,
      ];
      const sum = sumBox ? box("sum") : String(question.sum);
      return lines.map((line, index) => formula(equal(`${total(line)}+(${isOn[index]})*${change}`, sum)));
    },
  };
  const accepts: WorkbookExercise["accepts"] =
    task === "which" ? { kind: "choice", choices: [text.yes, text.no] } : { kind: "number" };
  const words = {
    right: text.right,
    wrong: text.wrong,
    refused: task === "which" ? text.needsYesOrNo : text.needsNumber,
  };
  return { blanks, accepts, rules: rules[task](), verdict, words };
}

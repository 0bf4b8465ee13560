// A search, drawn frame by frame in the cells of a sheet of its own.
import { groupBy } from "../../common/groupBy";
import { type LessonFrame, type LessonCellLook, type LessonScene, wallsOf } from "../../common/lesson/lesson";
import type { Words } from "../../common/words";
import { lessonWords } from "../../common/words/lesson";
import type { Line, Side } from "../../print/layout/layout";
import { type Area, areaOf, cellOf, joinNeighbours, listAddresses, partOf } from "../address";
import { drawLines } from "../borders";
import { entriesIn, putEntries } from "../exchange";
import { type RangeStyle, cellSize, hideGridlines, style } from "../formatting";
import { type Operations, flatten, values } from "../operations";
import { addSheet, askAndApply, write } from "../write";
import { action } from "./action";

declare module "./outcome" {
  interface OutcomeCodes {
    lesson: "lesson-sheet";
  }
}

const looking = (fill: string, color = "#242424", bold = false): RangeStyle => ({ fill, color, bold });

const LOOKS = {
  plain: looking("#ffffff", "#0e700e"),
  given: looking("#f0f0f0", "#242424", true),
  covered: looking("#c8c8c8"),
  waiting: looking("#c6e8cf"),
  clash: looking("#f1bbbc", "#6e0811", true),
  spoilt: looking("#fdcfb4"),
  solved: looking("#e3f5e3"),
  current: looking("#ffe680", "#242424", true),
  text: looking("#ffffff"),
  omitted: looking("#ffffff", "#b10e1c"),
} satisfies Record<LessonCellLook | "current" | "text" | "omitted", RangeStyle>;

interface Face {
  readonly value: string | number;
  readonly look: RangeStyle;
}

/** A sheet, and what was last drawn on it. */
export interface LessonSheet {
  readonly id: string;
  /** The board, an empty column, and a column of text. */
  readonly area: Area;
  /** For each cell of the area, row by row. */
  readonly faces: readonly (Face | undefined)[];
}

const SIDE = 30;
const TEXT_WIDTH = 330;
/** The count, and what the last step did. */
const LINES_ABOVE_CODE = 2;

const areaFor = ({ board: { origin, width, height }, code }: LessonScene): Area => ({
  ...origin,
  rows: Math.max(height, LINES_ABOVE_CODE + code.length),
  columns: width + 2,
});

function facesOf(words: Words, scene: LessonScene, frame: LessonFrame): LessonSheet["faces"] {
  const { board, code, omitted, triesName } = scene;
  const text = lessonWords(words);
  const lines: Face[] = [
    { value: text.count(triesName, frame.tries), look: LOOKS.given },
    { value: frame.says, look: LOOKS.text },
    // A cell's spaces are narrow, so each indent is made wider.
    ...code
      .map((line) => line.replace(/^ +/, "$&$&$&"))
      .map((line, index) =>
        omitted.includes(index)
          ? { value: `${line} (${text.leftOut})`, look: LOOKS.omitted }
          : { value: line, look: index === frame.line ? LOOKS.current : LOOKS.text },
      ),
  ];
  const { rows, columns } = areaFor(scene);
  return Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    if (column === columns - 1) return lines[row];
    if (column >= board.width || row >= board.height) return undefined;
    const cell = row * board.width + column;
    const { value, look } = frame.cells[cell];
    return { value, look: cell === frame.current && look !== "clash" ? LOOKS.current : LOOKS[look] };
  });
}

/** The cells whose value changes, and what draws the changes. */
function changes(
  area: Area,
  before: LessonSheet["faces"],
  after: LessonSheet["faces"],
): { written: number[]; operations: Operations } {
  const cells = [...after.keys()];
  const written = cells.filter((cell) => after[cell]?.value !== before[cell]?.value);
  const restyled = cells.filter((cell) => after[cell]?.look !== before[cell]?.look);
  const rows = Array.from({ length: area.rows }, (_, row) =>
    after
      .slice(row * area.columns, (row + 1) * area.columns)
      .map((face, column) => (face && written.includes(row * area.columns + column) ? face.value : null)),
  );
  const styles = [...groupBy(restyled, (cell) => after[cell]?.look)].map(
    ([look, group]) => look && style(joinNeighbours(group.map((cell) => cellOf(area, cell))), look),
  );
  return { written, operations: [written.length > 0 && values(area, rows), styles] };
}

function emptySheet(scene: LessonScene): Operations {
  const { board, title } = scene;
  const area = areaFor(scene);
  const grid = partOf(area, 0, 0, board.height, board.width);
  const lines = partOf(area, 0, area.columns - 1, area.rows, 1);
  const { right, under } = wallsOf(board);
  const thick = (at: Area, side: Side): Line => ({ area: at, side, pen: { width: 1.5, color: "#424242" } });
  return [
    hideGridlines,
    values(areaOf("B1"), [[title]]),
    style(areaOf("B1"), { bold: true, size: 14 }),
    cellSize(areaOf("A1"), { width: SIDE / 2, height: SIDE }),
    cellSize(partOf(area, 0, 0, area.rows, area.columns - 1), { width: SIDE, height: SIDE }),
    cellSize(lines, { width: TEXT_WIDTH }),
    style(grid, { size: 14, align: "Center", verticalAlign: "Center" }),
    style(lines, { size: 10, align: "Left", verticalAlign: "Center", wrap: true }),
    drawLines([
      { area: grid, side: "between", pen: { width: 0.5, color: "#a0a0a0" } },
      ...right.map((cell) => thick(cellOf(grid, cell), "right")),
      ...under.map((cell) => thick(cellOf(grid, cell), "bottom")),
      thick(grid, "around"),
    ]),
  ];
}

export const addLessonSheet = action<[LessonScene, LessonFrame], LessonSheet>(
  async (context, scene, frame) => {
    const text = lessonWords(context.words).sheet;
    const area = areaFor(scene);
    const faces = facesOf(context.words, scene, frame);
    const { id, name } = await addSheet(context, text.name, [
      emptySheet(scene),
      changes(area, [], faces).operations,
    ]);
    return { tone: "success", code: "lesson-sheet", message: text.added(name), data: { id, area, faces } };
  },
);

/**
 * Draws a frame in one round trip, which also reads what it writes over. If that is a person's entry it goes back, and
 * the outcome has no `data`: the sheet is theirs from then on.
 */
export const drawLessonFrame = action<[LessonSheet, LessonScene, LessonFrame], LessonSheet>(
  async (context, sheet, scene, frame) => {
    const { area } = sheet;
    const faces = facesOf(context.words, scene, frame);
    const { written, operations } = changes(area, sheet.faces, faces);
    const band = flatten(operations);
    const found =
      band.length > 0
        ? await context.retryAfterEdit(() => askAndApply(context, sheet, entriesIn(area), band))
        : [];
    const theirs = written.filter((cell) => String(found[cell].value) !== String(sheet.faces[cell]?.value));
    if (theirs.length === 0)
      return { tone: "info", code: "lesson-sheet", message: "", data: { ...sheet, faces } };

    context.commit();
    const entries = found.map((entry, cell) => (theirs.includes(cell) ? entry : undefined));
    await write(context, sheet, putEntries(area, entries));
    const cells = listAddresses(joinNeighbours(theirs.map((cell) => cellOf(area, cell))));
    return {
      tone: "warning",
      code: "changed-meanwhile",
      message: lessonWords(context.words).sheet.changed(cells),
    };
  },
  { background: true },
);

// A class's work from the pane: its list from cells, its pack, and its mark sheet.
import { PuzzleError } from "../../common/errors";
import { compute } from "../../common/worker/compute";
import { pupilsIn, textOfList } from "../../print/class/list";
import { markSheet } from "../../print/class/markSheet";
import { describeClassError, marksReport } from "../../print/class/messages";
import { packOrderKind } from "../../print/class/order";
import { readList, savedList } from "../../print/class/savedList";
import { type PackSettings, packSettingsSchema, usualPack } from "../../print/class/settings";
import { editions } from "../../print/edition";
import type { Printables } from "../../print/printable";
import { classWords } from "../../print/words/class";
import { addressOf, cellCount } from "../address";
import { cutToUsed, readInBands } from "../bands";
import { drawChart } from "../charts";
import { hideGridlines } from "../formatting";
import { drawOnSheet } from "../layout";
import { textsIn } from "../queries";
import { Refusal } from "../refusal";
import { addSheet, requireOpenStructure } from "../write";
import { action } from "./action";
import { handOver, usualPaper } from "./handOver";
import type { Outcome } from "./outcome";
import { preferences } from "./preferences";

// Each tab puts its own puzzle in place of one that is not its own.
const NO_KIND = { puzzle: "", size: 0, variant: "" };
const MOST_CELLS = 50_000;

export const packPreferences = preferences<PackSettings>("cellPuzzles.class.pack", packSettingsSchema, {
  ...usualPack(NO_KIND),
  paper: usualPaper(),
});

export const packEditions = editions();

export const takeSelectedList = action(async (context) => {
  const text = classWords(context.words);
  const { sheet, selection } = await context.readSelection({});
  const area = await cutToUsed(context, sheet, selection);
  if (cellCount(area) > MOST_CELLS) throw new Refusal("too-large", text.errors.tooManyCells(addressOf(area)));
  const rows: string[][] = [];
  for await (const { result } of readInBands(context, sheet, area, textsIn)) rows.push(...result);
  try {
    const pupils = pupilsIn(rows);
    savedList.update(() => ({ text: textOfList(pupils) }));
    packEditions.changed();
    return { tone: "success", code: "class-list", message: text.form.taken(pupils.length) };
  } catch (error) {
    throw error instanceof PuzzleError
      ? new Refusal(error.code, describeClassError(context.words, error))
      : error;
  }
});

const copyList = action(async ({ words }) => {
  try {
    await navigator.clipboard.writeText(savedList.get().text);
    return { tone: "success", code: "copy", message: classWords(words).form.copied };
  } catch {
    return { tone: "info", code: "copy", message: classWords(words).form.copyByHand };
  }
});

const refuseList = action(async ({ words }, error: PuzzleError) => {
  throw new Refusal(error.code, describeClassError(words, error));
});

export async function savePack(printables: Printables, settings: PackSettings): Promise<Outcome<unknown>> {
  const { pupils, error } = readList(savedList.get().text);
  if (error) return refuseList(error);
  return packEditions.make("pack", (seed) =>
    handOver(
      packOrderKind(printables),
      { kind: "class", pack: { ...settings, seed, pupils } },
      "xlsx",
      (words) => [{ label: classWords(words).form.copyList, run: copyList }],
    ),
  );
}

/** Adds a mark sheet. The list on this device names those who have not handed in, if the pack was made from it. */
export const markClass = action(async (context, files: readonly (Blob & { name: string })[]) => {
  const { words } = context;
  const text = classWords(words).marks;
  await requireOpenStructure(context);
  context.commit();
  const returned = files.map((blob) => ({ name: blob.name, blob }));
  const marks = await compute(context.task, "print.mark", returned, [readList(savedList.get().text).pupils]);
  if (marks.pupils.length === 0) throw new Refusal("empty", marksReport(words, marks));
  const { layout, chart } = markSheet(words, marks);
  const sheet = await addSheet(context, text.sheet, [hideGridlines, drawOnSheet(layout), drawChart(chart)]);
  const message = words.sentences([text.onSheet(sheet.name), marksReport(words, marks)]);
  return { tone: marks.unmarked.length > 0 ? "warning" : "success", code: "marks", message };
});

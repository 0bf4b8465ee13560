// The self-check's sheet. It is empty while it shows, and hidden while it is filled, so that even after a reload
// what a person typed can be told from what the checks wrote.
import * as v from "valibot";
import { areaOf, contains } from "../address";
import { type Operations, deleteSheet, values } from "../operations";
import { erase } from "../ownSheet";
import { ourProperties, restoreProperties } from "../properties";
import type { Sheet } from "../queries";
import { type FilledCell, ScratchWatch, allSheets, filledCells, setVisible } from "../scratch";
import { isFormula } from "../snapshot";
import { stored } from "../stored";
import { ActionContext } from "../actionContext";
import { addSheet, askAndApply, write } from "../write";
import { asTask } from "../actions/activity";
import { environment } from "../actions/environment";

/** All that the checks write lies here. */
export const WORK_AREA = areaOf("A1:X21");

export const storedScratch = stored({
  home: "sheet",
  key: "cellPuzzles.selfCheck",
  schema: v.object({ isFilled: v.boolean() }),
});

// The names under which any version has added it, so that no other sheet needs a look.
const NAMES = /^(Self-check|動作確認)( \d+)?$/;

/** The sheets of the checks that are running in this runtime. */
export const inUse = new Set<string>();

const retyping = (cells: Iterable<FilledCell>): Operations =>
  [...cells].map(({ area, entry }) => {
    const isTyped = typeof entry === "boolean" || isFormula(entry);
    return values(area, [[isTyped ? { formula: String(entry) } : entry]]);
  });

/** Deletes the sheet. If a person has typed on it, it stays with their entries alone, and its name is given. */
export async function removeScratch(
  context: ActionContext,
  scratch: Pick<Sheet, "id">,
  watch: ScratchWatch,
): Promise<string | undefined> {
  const queries = { cells: filledCells, properties: ourProperties, marker: storedScratch.query };
  const { sheet, cells, properties, marker } = await context.read(scratch, queries);
  watch.see(cells);
  if (watch.typed.size > 0) {
    const inWorkArea = [...watch.typed.values()].filter(({ area }) => contains(WORK_AREA, area));
    await write(context, sheet, [
      marker.value?.isFilled && [erase(WORK_AREA), retyping(inWorkArea)],
      restoreProperties(properties, new Map()),
      setVisible(true),
    ]);
    return sheet.name;
  }
  watch.see(await context.retryAfterEdit(() => askAndApply(context, sheet, filledCells, [deleteSheet])));
  if (watch.typed.size === 0) return undefined;
  return (await addSheet(context, sheet.name, retyping(watch.typed.values()))).name;
}

/** Removes the sheet of a check that a reload cut short. Whatever fails is tried again at the next start. */
export function removeAbandonedScratch(): Promise<void> {
  const remove = async (context: ActionContext): Promise<void> => {
    context.commit();
    const sheets = await context.retryAfterEdit(() =>
      context.send((all) => all.getActiveWorksheet(), allSheets),
    );
    for (const sheet of sheets.filter(({ id, name }) => NAMES.test(name) && !inUse.has(id))) {
      const { marker, cells } = await context.read(sheet, {
        marker: storedScratch.query,
        cells: filledCells,
      });
      if (!marker.value || inUse.has(sheet.id)) continue;
      if (marker.value.isFilled && sheet.isVisible) {
        // They went looking for it, and any of its cells may be theirs by now.
        await write(context, sheet, storedScratch.remove);
        continue;
      }
      const watch = new ScratchWatch(sheet.id);
      if (marker.value.isFilled)
        watch.leave(new Map([...cells].filter(([, { area }]) => contains(WORK_AREA, area))));
      await removeScratch(context, sheet, watch);
    }
  };
  return asTask((task) => remove(new ActionContext(task, environment())), false).catch(() => undefined);
}

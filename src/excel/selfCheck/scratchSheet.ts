// The self-check's sheet. It is empty while it shows, and hidden while it is filled, so that even after a reload
// what a person typed can be told from what the trials wrote.
import * as v from "valibot";
import { areaOf, contains } from "../address";
import { type Operations, deleteSheet, values } from "../operations";
import { erase } from "../ownSheet";
import { ourProperties, restoreProperties } from "../properties";
import type { Sheet } from "../queries";
import { type Filled, Watch, allSheets, filledCells, setVisible } from "../scratch";
import { isFormula } from "../snapshot";
import { stored } from "../stored";
import { Visit } from "../visit";
import { addSheet, askAndApply, write } from "../write";
import { asTask } from "../actions/activity";
import { house } from "../actions/house";

/** All that the trials write lies here. */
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

const retyping = (cells: Iterable<Filled>): Operations =>
  [...cells].map(({ area, entry }) => {
    const isTyped = typeof entry === "boolean" || isFormula(entry);
    return values(area, [[isTyped ? { formula: String(entry) } : entry]]);
  });

/** Deletes the sheet. If a person has typed on it, it stays with their entries alone, and its name is given. */
export async function removeScratch(
  visit: Visit,
  scratch: Pick<Sheet, "id">,
  watch: Watch,
): Promise<string | undefined> {
  const queries = { cells: filledCells, properties: ourProperties, marker: storedScratch.query };
  const { sheet, cells, properties, marker } = await visit.read(scratch, queries);
  watch.see(cells);
  if (watch.typed.size > 0) {
    const inWorkArea = [...watch.typed.values()].filter(({ area }) => contains(WORK_AREA, area));
    await write(visit, sheet, [
      marker.value?.isFilled && [erase(WORK_AREA), retyping(inWorkArea)],
      restoreProperties(properties, new Map()),
      setVisible(true),
    ]);
    return sheet.name;
  }
  watch.see(await visit.patiently(() => askAndApply(visit, sheet, filledCells, [deleteSheet])));
  if (watch.typed.size === 0) return undefined;
  return (await addSheet(visit, sheet.name, retyping(watch.typed.values()))).name;
}

/** Removes the sheet of a check that a reload cut short. Whatever fails is tried again at the next start. */
export function removeAbandonedScratch(): Promise<void> {
  const remove = async (visit: Visit): Promise<void> => {
    visit.commit();
    const sheets = await visit.patiently(() => visit.send((all) => all.getActiveWorksheet(), allSheets));
    for (const sheet of sheets.filter(({ id, name }) => NAMES.test(name) && !inUse.has(id))) {
      const { marker, cells } = await visit.read(sheet, { marker: storedScratch.query, cells: filledCells });
      if (!marker.value || inUse.has(sheet.id)) continue;
      if (marker.value.isFilled && sheet.isVisible) {
        // They went looking for it, and any of its cells may be theirs by now.
        await write(visit, sheet, storedScratch.remove);
        continue;
      }
      const watch = new Watch(sheet.id);
      if (marker.value.isFilled)
        watch.leave(new Map([...cells].filter(([, { area }]) => contains(WORK_AREA, area))));
      await removeScratch(visit, sheet, watch);
    }
  };
  return asTask((task) => remove(new Visit(task, house())), false).catch(() => undefined);
}

import { createRoot } from "react-dom/client";
import { PUZZLES } from "../puzzles";
import type { Printables } from "../print/printable";
import { PrintablesSource } from "../ui/print/printables";
import { App } from "./App";
import { officeTheme } from "./theme";

const loadPrintables = async (): Promise<Printables> =>
  (await import(/* webpackChunkName: "printables" */ "../puzzles/lists/printables")).PRINTABLES;

export async function render(container: HTMLElement): Promise<void> {
  const puzzles = await Promise.all(PUZZLES.map(async (puzzle) => ({ ...puzzle, ...(await puzzle.load()) })));
  document.documentElement.dataset.theme = officeTheme();
  // Over the page's own, which serves until the theme is known.
  document.documentElement.style.colorScheme = officeTheme();
  createRoot(container).render(
    <PrintablesSource.Provider value={loadPrintables}>
      <App puzzles={puzzles} />
    </PrintablesSource.Provider>,
  );
}

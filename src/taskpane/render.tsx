import { createRoot } from "react-dom/client";
import { PUZZLES } from "../puzzles";
import { App } from "./App";
import { officeTheme } from "./theme";

export async function render(container: HTMLElement): Promise<void> {
  const puzzles = await Promise.all(PUZZLES.map(async (puzzle) => ({ ...puzzle, ...(await puzzle.load()) })));
  document.documentElement.dataset.theme = officeTheme();
  // Over the page's own, which serves until the theme is known.
  document.documentElement.style.colorScheme = officeTheme();
  createRoot(container).render(<App puzzles={puzzles} />);
}

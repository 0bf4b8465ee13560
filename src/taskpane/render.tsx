import { FluentProvider } from "@fluentui/react-components";
import { createRoot } from "react-dom/client";
import { PUZZLES } from "../puzzles";
import { App } from "./App";
import { officeTheme } from "./theme";

export async function render(container: HTMLElement): Promise<void> {
  const puzzles = await Promise.all(PUZZLES.map(async (puzzle) => ({ ...puzzle, ...(await puzzle.load()) })));
  const { theme, isDark } = officeTheme();
  // Scroll bars and the lists of native drop-downs follow this.
  document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  // And the drawn boards this.
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  createRoot(container).render(
    <FluentProvider theme={theme} style={{ height: "100%" }}>
      <App puzzles={puzzles} />
    </FluentProvider>,
  );
}

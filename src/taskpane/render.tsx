import { FluentProvider } from "@fluentui/react-components";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { officeTheme } from "./theme";

export function render(container: HTMLElement): void {
  const { theme, isDark } = officeTheme();
  // Scroll bars and the lists of native drop-downs follow this.
  document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  // And the drawn boards this.
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  createRoot(container).render(
    <FluentProvider theme={theme} style={{ height: "100%" }}>
      <App />
    </FluentProvider>,
  );
}

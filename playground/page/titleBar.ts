import { container, element } from "./dom";
import { isJapanese, type Options } from "./options";
import type { Wording } from "./wording";

/** The top row: the ribbon's tabs, what this page is, and the playground's own switches. */
export function showTitleBar(
  addInTab: string,
  options: Options,
  words: Wording,
  { newWorkbook, showHome }: { newWorkbook(): void; showHome(shown: boolean): void },
): void {
  container("bar").append(
    tabs({ home: words.homeTab, addIn: addInTab }, showHome),
    element("strong", { className: "stand-in" }, words.standIn),
    urlSwitch("lang", words.language, { "en-US": "English", "ja-JP": "日本語" }, isJapanese(options)),
    urlSwitch("host", words.profile, { desktop: words.desktop, web: words.web }, options.profile === "web"),
    urlSwitch(
      "api",
      words.version,
      { "1.14": words.withoutUndo, "1.20": words.withUndo },
      options.excelApi === "1.20",
    ),
    urlSwitch("theme", words.theme, { light: words.light, dark: words.dark }, options.dark),
    element(
      "button",
      {
        id: "new-workbook",
        type: "button",
        onclick: () => confirm(words.confirmNewWorkbook) && newWorkbook(),
      },
      words.newWorkbook,
    ),
  );
}

/** Home is Univer's own toolbar, which takes the place of the add-in's ribbon. */
function tabs(labels: { home: string; addIn: string }, showHome: (shown: boolean) => void): HTMLElement {
  const buttons = Object.entries(labels).map(([value, label]) =>
    element("button", { type: "button", value, onclick: () => select(value) }, label),
  );
  function select(tab: string): void {
    container("ribbon").hidden = tab === "home";
    showHome(tab === "home");
    for (const button of buttons) button.ariaPressed = String(button.value === tab);
  }
  select("addIn");
  return element("div", { className: "tabs" }, ...buttons);
}

/** A choice between two values of a URL parameter, which reloads the page. */
function urlSwitch(
  parameter: string,
  label: string,
  choices: Record<string, string>,
  isSecond: boolean,
): HTMLElement {
  const select = element(
    "select",
    { ariaLabel: label, title: label },
    ...Object.entries(choices).map(([value, text]) => element("option", { value }, text)),
  );
  select.selectedIndex = Number(isSecond);
  select.onchange = () => {
    const query = new URLSearchParams(location.search);
    query.set(parameter, select.value);
    location.search = query.toString();
  };
  return select;
}

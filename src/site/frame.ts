// The header and footer of every page. The build writes them into the pages that can be read without a script.
import type { Language } from "../common/words/parts";
import { flag, grid, learn, magic, print } from "../ui/icons";

const APPS = { sudoku: grid, minesweeper: flag, magic, lesson: learn, print };
const DOCUMENTS = ["help", "privacy", "support"] as const;

const en = {
  index: "Cell Puzzles",
  sudoku: "Sudoku",
  minesweeper: "Minesweeper",
  magic: "Magic squares",
  lesson: "Lessons",
  print: "Print",
  help: "Help",
  privacy: "Privacy",
  support: "Support",
  install: "Add to Excel",
  apps: "Puzzles",
  documents: "About",
  otherLanguage: "日本語",
};

const ja: typeof en = {
  index: "セルパズル",
  sudoku: "数独",
  minesweeper: "マインスイーパ",
  magic: "魔方陣",
  lesson: "レッスン",
  print: "印刷",
  help: "ヘルプ",
  privacy: "プライバシー",
  support: "サポート",
  install: "Excel に追加",
  apps: "パズル",
  documents: "このサイトについて",
  otherLanguage: "English",
};

/** `isAsked` is whether the address chose the language, which the links then pass on. */
export function headerAndFooterOf(
  page: string,
  language: Language,
  isAsked = false,
): { header: string; footer: string } {
  const text = language === "ja" ? ja : en;
  const other = language === "ja" ? "en" : "ja";
  const address = (name: string, wanted: Language, isSaid: boolean): string => {
    if (wanted === "ja") return name in APPS ? `${name}.html?lang=ja` : `${name}.ja.html`;
    return isSaid ? `${name}.html?lang=en` : `${name}.html`;
  };
  const link = (name: keyof typeof en, picture = ""): string =>
    `<a href="${address(name, language, isAsked)}"${name === page ? ' aria-current="page"' : ""}>${picture}<span>${text[name]}</span></a>`;
  const apps = Object.entries(APPS).map(([name, path]) =>
    link(
      name as keyof typeof APPS,
      `<svg class="ui-icon" viewBox="0 0 20 20" aria-hidden="true"><path d="${path}"/></svg>`,
    ),
  );
  // The print page has a field for its language, since a reload would lose the order.
  const translation =
    page === "print"
      ? ""
      : `<a class="site-language" href="${address(page, other, true)}" lang="${other}">${text.otherLanguage}</a>`;
  return {
    header: `<header class="site-header" data-frame>
      ${link("index", '<img src="assets/icon-64.png" alt="" width="28" height="28">')}
      <nav aria-label="${text.apps}">${apps.join("")}</nav>
      ${translation}
    </header>`,
    footer: `<footer class="site-footer" data-frame>
      <nav aria-label="${text.documents}">
        <a href="${address("index", language, isAsked)}#install">${text.install}</a>
        ${DOCUMENTS.map((name) => link(name)).join("")}
      </nav>
    </footer>`,
  };
}

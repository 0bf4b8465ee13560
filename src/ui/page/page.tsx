// What the pages that a script draws share. Their header and footer are the site's own (src/site/frame.ts).
import type { ReactElement, ReactNode } from "react";
import { createRoot } from "react-dom/client";
import type { Words } from "../../common/words";
import { keepOffline } from "../../common/device/keepOffline";
import { Stack } from "..";
import { commonPageWords } from "./words";
import { pageLanguage } from "./language";
import "./page.css";

// Only the visitor's language is fetched.
export const wordsOfPage: Words =
  pageLanguage() === "ja"
    ? (await import(/* webpackChunkName: "ja" */ "../../common/words/ja")).ja
    : (await import(/* webpackChunkName: "en" */ "../../common/words/en")).en;
export const siteWords = commonPageWords(wordsOfPage);

/** `ready` settles once the game can be played. Only then is anything fetched for later. */
export function showPage(
  title: string,
  content: ReactElement,
  ready: Promise<unknown> = Promise.resolve(),
): void {
  const { documentElement } = document;
  document.title = `${title} – ${siteWords.home}`;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const setTheme = (): void => void (documentElement.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", setTheme);
  setTheme();
  createRoot(document.getElementById("root") as HTMLElement).render(
    <main className="page">
      <h1>{title}</h1>
      {content}
    </main>,
  );
  void ready.finally(keepOffline);
}

/** The board, large, and beside or under it all else. */
export function Columns({
  board,
  hasControls,
  children,
}: {
  readonly board: ReactNode;
  /** Whether the board has its controls with it, and so needs more width. */
  readonly hasControls?: boolean;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <div className="page-columns" data-plain={!hasControls || undefined}>
      <Stack className="page-stage">{board}</Stack>
      <Stack className="page-side">{children}</Stack>
    </div>
  );
}

/** On a phone, the buttons that change the board are far below it. */
export const showBoard = (): void => scrollTo(0, 0);

interface PanelProps {
  readonly title?: string;
  /** Beside the title, in small letters. */
  readonly note?: string | false;
  /** Whether it holds the board's own controls, which on a phone follow the board with nothing between. */
  readonly isControls?: boolean;
  readonly children: ReactNode;
}

export function Panel({ title, note, isControls, children }: PanelProps): ReactElement {
  return (
    <Stack className={isControls ? "page-panel page-controls" : "page-panel"}>
      {title && (
        <div className="page-title">
          <h2>{title}</h2> {note && <span>{note}</span>}
        </div>
      )}
      {children}
    </Stack>
  );
}

/** As `1 January 2027`. */
export const dateText = (date: string): string =>
  new Date(date).toLocaleDateString(wordsOfPage.language === "ja" ? "ja" : "en-GB", {
    dateStyle: "long",
    timeZone: "UTC",
  });

/** Offers the address to `open` now, and whenever a link is followed to this very page. */
export function followLinks<Result>(open: (address: string) => Result): Result {
  const take = (): Result => {
    const { href, pathname, search } = location;
    // Or a reload would start the linked game afresh.
    history.replaceState(null, "", pathname + search);
    return open(href);
  };
  addEventListener("hashchange", take);
  return take();
}

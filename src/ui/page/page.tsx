// What the two games' pages share.
import type { ReactElement, ReactNode } from "react";
import { createRoot } from "react-dom/client";
import type { Words } from "../../common/words";
import { keepOffline } from "../../common/device/keepOffline";
import { SITE_WORDS } from "./words";
import { askedLanguage, pageLanguage } from "./language";
import "./page.css";

// Only the visitor's language is fetched.
export const words: Words =
  pageLanguage() === "ja"
    ? (await import(/* webpackChunkName: "ja" */ "../../common/words/ja")).ja
    : (await import(/* webpackChunkName: "en" */ "../../common/words/en")).en;
export const siteWords = SITE_WORDS[words.language];

type Page = keyof typeof siteWords.pages;

/** `ready` settles once the game can be played. Only then is anything fetched for later. */
export function showPage(
  page: Page,
  content: ReactElement,
  ready: Promise<unknown> = Promise.resolve(),
): void {
  const { documentElement } = document;
  documentElement.lang = words.language;
  document.title = `${siteWords.pages[page]} – ${siteWords.home}`;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const setTheme = (): void => void (documentElement.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", setTheme);
  setTheme();
  createRoot(document.getElementById("root") as HTMLElement).render(<Frame page={page}>{content}</Frame>);
  void ready.finally(keepOffline);
}

function Frame({ page, children }: { readonly page: Page; readonly children: ReactNode }): ReactElement {
  const { home, pages, otherLanguage } = siteWords;
  const query = askedLanguage() ? `?lang=${words.language}` : "";
  return (
    <>
      <header>
        <h1>{pages[page]}</h1>
        <a href={`?lang=${otherLanguage.tag}`} lang={otherLanguage.tag}>
          {otherLanguage.name}
        </a>
      </header>
      <main className="ui-stack">{children}</main>
      <nav>
        <a href={`index.html${query}`}>{home}</a>
        {(Object.keys(pages) as Page[])
          .filter((other) => other !== page)
          .map((other) => (
            <a key={other} href={`${other}.html${query}`}>
              {pages[other]}
            </a>
          ))}
      </nav>
    </>
  );
}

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

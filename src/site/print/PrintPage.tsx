import { type ReactElement, useEffect, useState } from "react";
import { LANGUAGES, type Language, type Words, wordsFor } from "../../common/words";
import type { OrderLink, readOrderLink } from "../../print/link";
import { bookFormWords } from "../../print/words";
import { worksheetWords } from "../../puzzles/magic/words/worksheets";
import { type AnyOrder, orderKindOf } from "../../puzzles/orders";
import { Select } from "../../ui";
import { BookPanel, MarksPanel, PackPanel, StepsPanel, WorksheetsPanel } from "./panels";
import type { Report } from "./report";
import "./print.css";

type Opened = Awaited<ReturnType<typeof readOrderLink<AnyOrder>>>;

const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語" };
const SUBJECTS = ["book", "class", "marks", "magic"] as const;
const PANELS = {
  book: BookPanel,
  class: PackPanel,
  marks: MarksPanel,
  magic: WorksheetsPanel,
  steps: StepsPanel,
};
type Subject = keyof typeof PANELS;

function greeting(words: Words, opened: Opened): Report | undefined {
  const text = bookFormWords(words);
  if (typeof opened === "string") {
    const message = { absent: "", damaged: text.damagedLink, newer: text.newerLink }[opened];
    return message ? { message, tone: "error" } : undefined;
  }
  const { order, missing, withheld } = opened;
  const message = words.sentences([
    !!missing && text.missingPuzzles(missing),
    withheld && orderKindOf(order).withheld?.ask(words).onPage,
  ]);
  return message ? { message, tone: missing ? "error" : "info" } : undefined;
}

/** Declared before they are drawn, since the controls take their own words from the page's language. */
function declared(words: Words): Words {
  document.documentElement.lang = words.language;
  return words;
}

export function PrintPage({ link: opened }: { readonly link: Opened }): ReactElement {
  const link: OrderLink<AnyOrder> | undefined = typeof opened === "string" ? undefined : opened;
  const first = link?.order.kind ?? "book";
  const [words, setWords] = useState(() =>
    declared(
      wordsFor(link?.language ?? new URLSearchParams(location.search).get("lang") ?? navigator.language),
    ),
  );
  // A look at another subject must not lose what was chosen for this one, so each stays once it is shown.
  const [[subject, ...visited], setSubjects] = useState<Subject[]>([first]);
  const text = bookFormWords(words);
  const title = first === "steps" ? text.otherPageTitle : text.pageTitle;
  useEffect(() => void (document.title = `${title} – Cell Puzzles`), [title]);

  return (
    <main className="print-page">
      <header>
        <div>
          <h1>{title}</h1>
          <p>{text.pageIntro}</p>
        </div>
        <Select
          label={text.language}
          hidesLabel
          value={words.language}
          options={Object.keys(LANGUAGES) as Language[]}
          name={(language) => LANGUAGE_NAMES[language]}
          onChange={(language) => setWords(declared(LANGUAGES[language]))}
        />
      </header>
      {subject !== "steps" && (
        <Select
          label={text.subject}
          value={subject}
          options={SUBJECTS}
          name={(subject) => (subject === "magic" ? worksheetWords(words).heading : text.subjects[subject])}
          onChange={(next) => setSubjects([...new Set([next, subject, ...visited])])}
        />
      )}
      {[subject, ...visited].sort().map((each) => {
        const Panel = PANELS[each];
        const start = each === first ? { link, greeting: greeting(words, opened) } : {};
        return <Panel key={each} words={words} isShown={each === subject} {...start} />;
      })}
    </main>
  );
}

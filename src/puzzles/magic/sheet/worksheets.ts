// A pupil's page has a title, a line for the name, the rule and the questions. The key has many answers to a page.
import { type Question, questionsPerPage } from "../engine/worksheets/worksheets";
import { setCode } from "../../../common/setCode";
import type { Words } from "../../../common/words";
import { type WorksheetWords, worksheetWords } from "../words/worksheets";
import type { Band } from "../../../print/layout/compose";
import { nameAndDate, textBand } from "../../../print/layout/headings";
import { type Style, inWholePixels } from "../../../print/layout/layout";
import { type Page, paginate, slotOf } from "../../../print/layout/paginate";
import { PAPERS, type Paper } from "../../../print/layout/paper";
import { estimatedWidth, wrapped } from "../../../print/layout/text";
import { answerSize, answerTiles, questionTiles } from "./tiles";
import { type WorksheetSettings, hasList } from "./worksheetSettings";

const TITLE: Style = { size: 18, bold: true };
const RULE: Style = { size: 11, align: "Left", wrap: true };
const KEY_NOTE: Style = { size: 9, align: "Left", wrap: true };

export interface WorksheetPages {
  readonly pupils: Page[];
  readonly key: Page[];
  /** In every footer, so that a key can be matched to its pages. */
  readonly code: string;
}

/** `isTyped` is for a workbook that checks itself. */
export function worksheetPages(
  words: Words,
  settings: WorksheetSettings,
  pages: readonly (readonly Question[])[],
  isTyped = false,
): WorksheetPages {
  const text = worksheetWords(words);
  const paper = PAPERS[settings.paper];
  const questions = pages.flat();
  const code = setCode(JSON.stringify(questions.map(({ puzzle }) => puzzle)));
  const perPage = questionsPerPage(settings.order);

  const heading = [
    textBand(text.titles[settings.task], 27, TITLE),
    nameAndDate(text.name, text.date),
    paragraph(paper, ruleOf(words, text, settings, isTyped), RULE),
  ];
  const arrangement = { across: 2, down: perPage / 2 };
  const tile = questionTiles(text, settings, questions, slotOf(paper, arrangement, heading), isTyped);
  const tiles = questions.map((question, index) => () => tile(question, (index % perPage) + 1));

  const subject = text.subject(settings.order, text.levels[settings.level]);
  const keyHeading = [
    textBand(text.keyTitle, 27, TITLE),
    paragraph(paper, text.keyNote(subject, settings.task), KEY_NOTE),
  ];
  const least = answerSize(settings, questions);
  const fits = (across: number): boolean =>
    slotOf(paper, { across, down: 1 }, keyHeading).width >= least.width;
  const across = [6, 5, 4, 3].filter((count) => count <= perPage).find(fits) ?? 2;
  const down = Math.floor(slotOf(paper, { across, down: 1 }, keyHeading).height / least.height);
  const answer = answerTiles(text, settings, slotOf(paper, { across, down }, keyHeading));
  const answers = questions.map(
    (question, index) => () =>
      answer(question, text.place(Math.floor(index / perPage) + 1, (index % perPage) + 1)),
  );

  return {
    pupils: paginate(paper, [{ ...arrangement, heading, tiles }], code),
    key: paginate(paper, [{ across, down, heading: keyHeading, tiles: answers }], code),
    code,
  };
}

function paragraph({ room }: Paper, text: string, style: Style): Band {
  const lines = wrapped(text, (room.width - 12) / style.size, estimatedWidth).length;
  return textBand(text, inWholePixels(lines * style.size * 1.3 + 9), style);
}

/** All that the proof of a single answer relies on. */
function ruleOf(
  words: Words,
  { rules }: WorksheetWords,
  settings: WorksheetSettings,
  isTyped: boolean,
): string {
  const { task, order, level } = settings;
  const isStated = settings.sum === "stated";
  const mustDivide = task === "fill" && !isStated && level !== "easy";
  return words.sentences([
    isStated ? rules.statedSum : rules.sameSum,
    task === "fill" && (hasList(settings) ? rules.fillFromList : rules.fill),
    task === "which" && rules.which,
    task === "wrong" && (isTyped ? rules.wrongTyped : rules.wrong),
    !isStated && task !== "which" && rules.findSum,
    mustDivide && rules.sumHint(order),
  ]);
}

/** What was made. `where` says where the key is. */
export function worksheetSummary(words: Words, { pupils, key, code }: WorksheetPages, where: string): string {
  return words.sentences([worksheetWords(words).made(pupils.length, key.length, code), where]);
}

// What every entrance says about a class's list, its pack and its marks.
import type { ErrorFacts } from "../../common/errors";
import { describeFileError } from "../../common/files/words";
import type { Words } from "../../common/words";
import { describeBookError } from "../book/messages";
import { classWords } from "../words/class";
import { type Marks, RESULTS, type Unmarked, countOf } from "./marks";
import { toldApart } from "./settings";

export function describeClassError(words: Words, error: ErrorFacts): string {
  const text = classWords(words).errors;
  const { fault, found, most, line } = error.details;
  switch (fault) {
    case "no-pupils":
      return text.noPupils;
    case "too-many-pupils":
      return text.tooManyPupils(Number(found), Number(most));
    case "large-pack":
      return text.largePack(Number(found), Number(most));
    case "no-name":
      return text.at(Number(line), text.noName);
    case "long-name":
      return text.at(Number(line), text.longName(Number(most)));
    default: {
      const cause = describeBookError(words, error) ?? describeFileError(words, error) ?? error.message;
      return line ? text.at(Number(line), cause) : cause;
    }
  }
}

export function whyUnmarked(words: Words, unmarked: Unmarked): string {
  const text = classWords(words).unmarked;
  switch (unmarked.why) {
    case "other-pack":
      return text.otherPack(unmarked.pack);
    case "duplicate":
      return text.duplicate(unmarked.of);
    case "unreadable":
      // The usual advice names kinds of file that cannot be marked.
      return unmarked.error.details.fault === "unread-kind" &&
        !["password", "old-office", "spreadsheet"].includes(String(unmarked.error.details.kind))
        ? text.stranger
        : (describeFileError({ ...words, sentences: ([cause]) => cause }, unmarked.error) ??
            unmarked.error.message);
    default:
      return text[unmarked.why];
  }
}

/** One for each pupil, as the pack's pages had it. */
export const namesIn = (words: Words, { pupils }: Marks): string[] =>
  toldApart(pupils.map(({ name }, place) => name ?? classWords(words).pupil(place + 1)));

export function absentees(words: Words, marks: Marks): string {
  const text = classWords(words).marks;
  const absent = namesIn(words, marks).filter((_, place) => marks.pupils[place].file === undefined);
  if (absent.length === 0) return text.allIn;
  return words.sentences([
    text.notIn(absent),
    marks.pupils.some(({ name }) => name === undefined) && text.addKey,
  ]);
}

export function marksSummary(words: Words, marks: Marks): string {
  const text = classWords(words).marks;
  if (marks.pupils.length === 0) return text.nothing;
  const all = marks.pupils.flatMap(({ days }) => days.flat());
  const [right, wrong, unfinished] = RESULTS.map((result) => countOf(all, result));
  const handedIn = marks.pupils.filter(({ file }) => file !== undefined).length;
  return words.sentences([
    text.marked(handedIn, marks.pupils.length, right, wrong, unfinished),
    absentees(words, marks),
  ]);
}

const MOST_FILES_NAMED = 5;

/** With the files that were not marked, for a place that has one message. The mark sheet lists them all. */
export function marksReport(words: Words, marks: Marks): string {
  const text = classWords(words).marks;
  const named = marks.unmarked.slice(0, MOST_FILES_NAMED);
  const more = marks.unmarked.length - named.length;
  return words.sentences([
    marksSummary(words, marks),
    ...named.map((each) => text.notMarked(each.file, whyUnmarked(words, each))),
    more > 0 && text.moreFiles(more),
  ]);
}

// A class's week: who gets which puzzles on which day, and the pages that show them.
import { groupBy } from "../../common/groupBy";
import type { ReportProgress } from "../../common/progress";
import { type Band } from "../layout/compose";
import { space } from "../layout/headings";
import { inWholePixels } from "../layout/layout";
import { type Page, type Run, paginate } from "../layout/paginate";
import { type Level, type Printables, type Rated } from "../printable";
import { choosePuzzles, codeOf, dealt } from "../puzzles/choose";
import { HAIRLINE, clipped, typeIn } from "../puzzles/design";
import { handoutHeading, pageHeading } from "../puzzles/headings";
import { type PrintContext, answerRun, footerOf, puzzleRun, puzzlesPerPage } from "../puzzles/tiles";
import { bookWords } from "../words";
import { type Pack, type Pupil, levelOfGroup, requirePack } from "./settings";

export interface Assignment extends Pupil {
  readonly level: Level;
  readonly days: readonly (readonly Rated[])[];
}

export interface Week {
  /** In the list's order. */
  readonly pupils: readonly Assignment[];
  readonly code: string;
}

// A preview is drawn again after each key of a title, and then the pack is saved.
let latest: { key: string; groups: Rated[][] } | undefined;

/** A level's puzzles are put in rising order and cut into days, so every pupil's week rises. */
export function weekOf(printables: Printables, pack: Pack, report?: ReportProgress): Week {
  const { kind, days, perDay, seed } = pack;
  const listed = requirePack(printables, pack).map((pupil, place) => ({
    ...pupil,
    place,
    level: levelOfGroup(pack, pupil.group),
  }));
  const levels = [...groupBy(listed, ({ level }) => level)];
  const wanted = levels.map(([level, { length }]) => ({ kind, level, count: length * days * perDay }));
  const key = JSON.stringify([wanted, seed]);
  if (latest?.key !== key) {
    // A turn of a neighbour's puzzle is no help in copying, and small grids have too few that differ by more.
    latest = {
      key,
      groups: choosePuzzles(printables, wanted, {
        seed,
        report,
        identify: ({ puzzle }) => JSON.stringify(puzzle),
      }),
    };
  }
  const { groups } = latest;
  const pupils: Assignment[] = [];
  levels.forEach(([, members], index) =>
    dealt(groups[index], members.length).forEach((hand, member) => {
      const { place, ...pupil } = members[member];
      pupils[place] = {
        ...pupil,
        days: Array.from({ length: days }, (_, day) => hand.slice(day * perDay, (day + 1) * perDay)),
      };
    }),
  );
  return { pupils, code: codeOf(groups.flat()) };
}

function nameBand({ design, paper }: PrintContext, name: string): Band {
  const style = typeIn(design, 14, { align: "Left" });
  return {
    height: inWholePixels(1.9 * style.size),
    fields: [{ text: clipped(name, 1.4 * paper.room.width, style), style, underline: HAIRLINE }],
  };
}

/** One pupil's work for one day. It does not show the level, so that nobody reads which group they are in. */
export function dayRun(
  context: PrintContext,
  title: string,
  name: string,
  { days }: Assignment,
  day: number,
): Run {
  const text = bookWords(context.words);
  const heading = [handoutHeading(context, title, text.day(day + 1)), nameBand(context, name), space(6)];
  const puzzles = days[day].map((puzzle, index) => ({ ...puzzle, name: text.puzzle(index + 1) }));
  const most = puzzlesPerPage(context, puzzles[0].kind, heading);
  const perPage = ([1, 2, 4] as const).find((count) => count >= puzzles.length && count <= most) ?? most;
  return puzzleRun(context, puzzles, heading, perPage);
}

export const packPagesOf = (context: PrintContext, runs: readonly Run[], code: string, first = 1): Page[] =>
  paginate(context.paper, runs, bookWords(context.words).set(code), first, footerOf(context));

const daysOf = ({ pupils }: Week): number[] => [...pupils[0].days.keys()];

/** In the order of handing out: day by day, and within a day as the list has them. `names` has one for each pupil. */
export const handoutPages = (
  context: PrintContext,
  title: string,
  week: Week,
  names: readonly string[],
): Page[] =>
  packPagesOf(
    context,
    daysOf(week).flatMap((day) =>
      week.pupils.map((pupil, place) => dayRun(context, title, names[place], pupil, day)),
    ),
    week.code,
  );

/** In the same order. Each day starts a page. */
export function keyPages(context: PrintContext, title: string, week: Week, names: readonly string[]): Page[] {
  const text = bookWords(context.words);
  const runs = daysOf(week).map((day) => {
    const answers = week.pupils.flatMap(({ days, level }, place) =>
      days[day].map((puzzle, index) => ({
        ...puzzle,
        owner: names[place],
        name: text.puzzle(index + 1),
        aside: text.levels[level],
      })),
    );
    return answerRun(context, answers, [
      pageHeading(context, text.keyNote(text.day(day + 1), text.answersOf(title))),
    ]);
  });
  return packPagesOf(context, runs, week.code);
}

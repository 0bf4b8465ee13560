// All that can be chosen about a class pack.
import * as v from "valibot";
import { PuzzleError, requireInteger } from "../../common/errors";
import { groupBy } from "../../common/groupBy";
import { setCode } from "../../common/setCode";
import { LANGUAGES } from "../../common/words";
import { kindSchema, requireShort } from "../book/settings";
import { PAPER_NAMES } from "../layout/paper";
import { type PrintKind, LEVELS, type Level, type Printables, requireKind } from "../printable";
import { bookWords } from "../words";

export const MOST = { pupils: 500, days: 20, perDay: 6, puzzles: 10_000 };
export const LONGEST_NAME = 80;

export interface Pupil {
  readonly name: string;
  /** Empty for none. */
  readonly group: string;
}

/** It has no name of a pupil or of a group, so that a link can carry it. */
export const packSettingsSchema = v.object({
  kind: kindSchema,
  level: v.picklist(LEVELS),
  /** By `keyOfGroup`, for groups that are not to have `level`, or the one that their name says. */
  groupLevels: v.record(v.string(), v.picklist(LEVELS)),
  days: v.number(),
  perDay: v.number(),
  title: v.string(),
  paper: v.picklist(PAPER_NAMES),
  largePrint: v.boolean(),
});
export type PackSettings = v.InferOutput<typeof packSettingsSchema>;

export interface Pack extends PackSettings {
  readonly seed: number;
  readonly pupils?: readonly Pupil[];
}

export const usualPack = (kind: PrintKind): PackSettings => ({
  kind,
  level: "easy",
  groupLevels: {},
  days: 5,
  perDay: 2,
  title: "",
  paper: "a4",
  largePrint: false,
});

/** The puzzles that can be marked. */
export const forClasses = (printables: Printables): Printables => printables.filter(({ solve }) => solve);

/** The same whatever its case or width. */
export const keyOfGroup = (group: string): string => setCode(group.normalize("NFKC").toLowerCase());

export const pupilGroupsOf = (pupils: readonly Pupil[]): string[] =>
  [...groupBy(pupils, ({ group }) => keyOfGroup(group)).values()].map(([{ group }]) => group).filter(Boolean);

export function levelOfGroup({ level, groupLevels }: PackSettings, group: string): Level {
  const key = keyOfGroup(group);
  const named = LEVELS.find((level) =>
    Object.values(LANGUAGES).some((words) => keyOfGroup(bookWords(words).levels[level]) === key),
  );
  return groupLevels[key] ?? named ?? level;
}

export function requireClassSize(found: number): void {
  if (found === 0)
    throw new PuzzleError("empty", "A class needs a pupil", { details: { fault: "no-pupils" } });
  if (found <= MOST.pupils) return;
  throw new PuzzleError("too-large", `A class has up to ${MOST.pupils} pupils`, {
    details: { fault: "too-many-pupils", found, most: MOST.pupils },
  });
}

/** Refuses, at once, what could be known to fail, and gives the pupils. */
export function requirePack(printables: Printables, pack: Pack): readonly Pupil[] {
  const { pupils = [] } = pack;
  requireClassSize(pupils.length);
  requireInteger("days", pack.days, 1, MOST.days);
  requireInteger("perDay", pack.perDay, 1, MOST.perDay);
  requireShort(pack.title);
  for (const group of new Set(pupils.map(({ group }) => group)))
    requireKind(forClasses(printables), pack.kind, levelOfGroup(pack, group));
  const found = pupils.length * pack.days * pack.perDay;
  if (found <= MOST.puzzles) return pupils;
  throw new PuzzleError("too-large", `A pack holds up to ${MOST.puzzles} puzzles`, {
    details: { fault: "large-pack", found, most: MOST.puzzles },
  });
}

/** Each pupil's name, with a number after it where an earlier pupil has the same. `plain` makes the form that must differ. */
export function toldApart(names: readonly string[], plain = (name: string): string => name): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let label = name;
    for (let count = 2; taken.has(plain(label)); count++) label = `${name} (${count})`;
    taken.add(plain(label));
    return label;
  });
}

import type { RuleKind } from "../ruleKind";
import { antiKnight } from "./antiKnight";
import { antiKing } from "./antiKing";
import { arrow } from "./arrow";
import { disjointGroups } from "./disjointGroups";
import { greater } from "./greater";
import { allBlackDotsGiven, allDotsGiven, allWhiteDotsGiven, blackDot, whiteDot } from "./kropki";
import { littleKiller } from "./littleKiller";
import { nonConsecutive } from "./nonConsecutive";
import { palindrome } from "./palindrome";
import { even, odd } from "./parity";
import { region } from "./region";
import { renban } from "./renban";
import { sandwich } from "./sandwich";
import { thermometer } from "./thermometer";
import { whisper } from "./whisper";
import { allXvGiven, v, x } from "./xv";

/**
 * The kinds that `Puzzle.rules` may hold. A new one needs its file, a place here, and its words.
 * In a new puzzle the first take their room first, so those that are hard to place come early.
 */
export const RULE_KINDS = [
  antiKnight,
  antiKing,
  nonConsecutive,
  disjointGroups,
  region,
  palindrome,
  arrow,
  thermometer,
  renban,
  whisper,
  odd,
  even,
  whiteDot,
  blackDot,
  allDotsGiven,
  allWhiteDotsGiven,
  allBlackDotsGiven,
  x,
  v,
  allXvGiven,
  greater,
  sandwich,
  littleKiller,
];

type DataOf<Kind> = Kind extends RuleKind<infer Data> ? Data : never;

export type Rule = DataOf<(typeof RULE_KINDS)[number]>;

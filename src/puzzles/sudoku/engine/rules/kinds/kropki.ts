import type { Relation } from "../constraint";
import type { Colour, EdgeMark } from "../decoration";
import { allMarksGiven, markKind } from "../marks";

const differByOne: Relation = (one, other) => Math.abs(one - other) === 1;
const areDouble: Relation = (one, other) => one === 2 * other || other === 2 * one;

const dot =
  (fill: Colour): EdgeMark =>
  (at) => [{ type: "dot", at, radius: 0.12, fill, outline: "ink" }];

export const whiteDot = markKind("white-dot", "kropki", differByOne, dot("paper"));
export const blackDot = markKind("black-dot", "kropki", areDouble, dot("ink"));

/** Either dot serves 1 beside 2. */
export const allDotsGiven = allMarksGiven("all-dots-given", {
  "white-dot": differByOne,
  "black-dot": areDouble,
});

// As in f-puzzles, a dot of the other colour excuses its pair too.
const DOTS = ["white-dot", "black-dot"];
export const allWhiteDotsGiven = allMarksGiven("all-white-dots-given", { "white-dot": differByOne }, DOTS);
export const allBlackDotsGiven = allMarksGiven("all-black-dots-given", { "black-dot": areDouble }, DOTS);

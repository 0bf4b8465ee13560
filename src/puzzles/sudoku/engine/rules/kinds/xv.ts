import type { Relation } from "../constraint";
import type { EdgeMark } from "../decoration";
import { allMarksGiven, markKind } from "../marks";

const makeTen: Relation = (one, other) => one + other === 10;
const makeFive: Relation = (one, other) => one + other === 5;

const letter =
  (text: string): EdgeMark =>
  (at) => [
    { type: "dot", at, radius: 0.15, fill: "paper" },
    { type: "label", at, text, height: 0.32 },
  ];

export const x = markKind("x", "xv", makeTen, letter("X"));
export const v = markKind("v", "xv", makeFive, letter("V"));
export const allXvGiven = allMarksGiven("all-xv-given", { x: makeTen, v: makeFive });

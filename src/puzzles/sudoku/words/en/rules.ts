import { fillingLengths } from "../../engine/rules/sandwich";
import type { RuleWordings } from "../ruleParts";

export const sudokuRules: RuleWordings = {
  regions: {
    name: "Jigsaw",
    sentence: () => "Each region with a heavy line around it holds every digit once.",
  },
  diagonals: { name: "Diagonals", sentence: () => "Each of the two long diagonals holds every digit once." },
  cages: {
    name: "Killer",
    sentence: () => "The digits in a dashed cage do not repeat, and add up to any number in its corner.",
  },
  "anti-knight": {
    name: "Anti-knight",
    sentence: () => "Cells a knight’s move apart never hold the same digit.",
  },
  "anti-king": {
    name: "Anti-king",
    sentence: () => "Cells that touch at a corner never hold the same digit.",
  },
  "non-consecutive": {
    name: "Non-consecutive",
    sentence: () => "Cells that share an edge never hold consecutive digits.",
  },
  "disjoint-groups": {
    name: "Disjoint groups",
    sentence: () => "Cells at the same place in their boxes never hold the same digit.",
    clue: "disjoint group",
  },
  region: {
    name: "Extra region",
    sentence: () => "No digit repeats in a shaded region.",
    clue: "shaded region",
  },
  odd: { name: "Odd", sentence: () => "A cell with a grey circle holds an odd digit." },
  even: { name: "Even", sentence: () => "A cell with a grey square holds an even digit." },
  thermometer: {
    name: "Thermometer",
    sentence: () => "Along a thermometer, digits rise from the bulb to the tip.",
    clue: "thermometer",
    limit: ({ cells = [] }, size) =>
      `The bulb of a thermometer of ${cells.length} cells is at most ${size + 1 - cells.length}, and its tip at least ${cells.length}.`,
  },
  arrow: {
    name: "Arrow",
    sentence: () => "The digits along an arrow add up to the digit in its circle.",
    clue: "arrow",
    limit: ({ cells = [] }) =>
      `Each cell of the arrow adds at least 1, so its circle is at least ${cells.length - 1}.`,
  },
  greater: {
    name: "Greater than",
    sentence: () => "A sign between two cells points at the smaller digit.",
    clue: "sign",
  },
  "white-dot": {
    name: "White dot",
    sentence: () => "Digits on either side of a white dot differ by 1.",
    clue: "white dot",
  },
  "black-dot": {
    name: "Black dot",
    sentence: () => "Of the digits on either side of a black dot, one is double the other.",
    clue: "black dot",
  },
  "all-dots-given": {
    name: "All dots given",
    sentence: () => "Where neighbours have no dot, they do not differ by 1, and neither is double the other.",
  },
  "all-white-dots-given": {
    name: "All white dots given",
    sentence: () => "Where neighbours have no dot, they do not differ by 1.",
  },
  "all-black-dots-given": {
    name: "All black dots given",
    sentence: () => "Where neighbours have no dot, neither is double the other.",
  },
  x: { name: "X", sentence: () => "Digits on either side of an X add up to 10.", clue: "X" },
  v: { name: "V", sentence: () => "Digits on either side of a V add up to 5.", clue: "V" },
  "all-xv-given": {
    name: "All X and V given",
    sentence: () => "Where neighbours have no X or V, they add up to neither 10 nor 5.",
  },
  whisper: {
    name: "Whisper",
    sentence: (size) => `Neighbours along a green line differ by at least ${Math.ceil(size / 2)}.`,
    clue: "whisper line",
    limit: (_, size) => (size % 2 === 0 ? undefined : `No digit is that far from ${(size + 1) / 2}.`),
  },
  renban: {
    name: "Renban",
    sentence: () => "A broad purple line holds consecutive digits, in any order.",
    clue: "renban line",
  },
  palindrome: {
    name: "Palindrome",
    sentence: () => "A thin blue line reads the same from either end.",
    clue: "palindrome",
  },
  "little-killer": {
    name: "Little killer",
    sentence: () =>
      "A number with an arrow is the sum of the diagonal that it points along, where digits may repeat.",
    clue: "little killer",
    limit: ({ cells = [] }, size) =>
      `Its ${cells.length} cells can make from ${cells.length} to ${size * cells.length}.`,
  },
  sandwich: {
    name: "Sandwich",
    sentence: (size) =>
      `A number beside a row or column is the sum of the digits between its 1 and its ${size}.`,
    clue: "sandwich",
    limit: ({ sum = 0 }, size) => {
      const [fewest, most] = fillingLengths(size, sum);
      return `That takes ${fewest === most ? fewest : `from ${fewest} to ${most}`} ${most === 1 ? "cell" : "cells"} between the 1 and the ${size}.`;
    },
  },
};

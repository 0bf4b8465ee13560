// SudokuPad's abbreviation of JSON: short keys without quotes, single quotes, and nothing for an empty object.
import { parseJson } from "../../json";

const KEYS = new Map(
  Object.entries({
    a: "arrows",
    c: "color",
    c1: "borderColor",
    c2: "backgroundColor",
    ca: "cages",
    ce: "cells",
    ct: "center",
    h: "height",
    l: "lines",
    o: "overlays",
    r: "rounded",
    re: "regions",
    te: "text",
    u: "underlays",
    v: "value",
    w: "width",
    wp: "wayPoints",
  }),
);
const WORDS: Record<string, string | undefined> = {
  t: "true",
  f: "false",
  "#0": '"#000000"',
  "#F": '"#FFFFFF"',
};

/** A text; a key; a truth value or a colour; and the place before an empty object. */
const TOKEN = /'((?:\\.|[^'\\])*)'|(\w+)(?=:)|:([tf]|#[0F]|[\da-fA-F]{6})(?=[,}])|[[,](?=[,\]])/g;

export const parseAbbreviated = (text: string): object | undefined =>
  parseJson(
    text.replace(TOKEN, (all, quoted?: string, key?: string, word?: string) => {
      if (quoted !== undefined) return `"${quoted.replace(/\\./g, (pair) => (pair === "\\'" ? "'" : pair))}"`;
      if (key) return `"${KEYS.get(key) ?? key}"`;
      return word ? `:${WORDS[word] ?? `"#${word}"`}` : `${all}{}`;
    }),
  );

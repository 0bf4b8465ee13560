// How each of Excel's format properties maps to a part of Univer's style.
import {
  ColorKit,
  HorizontalAlign,
  type IColorStyle,
  type IStyleData,
  type Nullable,
  TextDecoration,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/core";
import { lacking } from "../errors";
import { type Check, between, colour, flag, text } from "./object";

export interface StylePart {
  read(style: IStyleData): unknown;
  /** Checks the value, and gives the patch that sets it. */
  write(value: unknown): IStyleData;
}

const part = <Value>(
  check: Check<Value>,
  read: StylePart["read"],
  write: (value: Value) => IStyleData,
): StylePart => ({
  read,
  write: (value) => write(check(value)),
});

/** A property that takes one of some names. The first is the default. */
function named(key: "ht" | "vt", codes: Record<string, number | null>): StylePart {
  const names = Object.keys(codes);
  return part(
    text,
    (style) => names.find((name) => codes[name] === style[key]) ?? names[0],
    (name) => {
      if (!(name in codes)) throw lacking(`the alignment "${name}"`);
      return { [key]: codes[name] };
    },
  );
}

export function hex(stored: Nullable<IColorStyle>, otherwise: string): string {
  return stored?.rgb ? new ColorKit(stored.rgb).toHexString().toUpperCase() : otherwise;
}

export const FILL: Record<string, StylePart> = {
  color: part(
    colour,
    ({ bg }) => hex(bg, "#FFFFFF"),
    (rgb) => ({ bg: { rgb } }),
  ),
};

/** What a conditional format can set as well. */
export const FONT_EFFECTS: Record<string, StylePart> = {
  color: part(
    colour,
    ({ cl }) => hex(cl, "#000000"),
    (rgb) => ({ cl: { rgb } }),
  ),
  bold: part(
    flag,
    ({ bl }) => !!bl,
    (on) => ({ bl: on ? 1 : 0 }),
  ),
  italic: part(
    flag,
    ({ it }) => !!it,
    (on) => ({ it: on ? 1 : 0 }),
  ),
  strikethrough: part(
    flag,
    ({ st }) => !!st?.s,
    (on) => ({ st: { s: on ? 1 : 0 } }),
  ),
  underline: part(
    text,
    ({ ul }) => (!ul?.s ? "None" : ul.t === TextDecoration.DOUBLE ? "Double" : "Single"),
    (kind) => {
      if (!["None", "Single", "Double"].includes(kind)) throw lacking(`the underline "${kind}"`);
      return { ul: { s: kind === "None" ? 0 : 1, t: kind === "Double" ? TextDecoration.DOUBLE : undefined } };
    },
  ),
};

export const FONT: Record<string, StylePart> = {
  ...FONT_EFFECTS,
  name: part(
    text,
    ({ ff }) => ff ?? "Calibri",
    (ff) => ({ ff }),
  ),
  size: part(
    between(1, 409),
    ({ fs }) => fs ?? 11,
    (fs) => ({ fs }),
  ),
};

export const LAYOUT: Record<string, StylePart> = {
  horizontalAlignment: named("ht", {
    General: null,
    Left: HorizontalAlign.LEFT,
    Center: HorizontalAlign.CENTER,
    Right: HorizontalAlign.RIGHT,
    Justify: HorizontalAlign.JUSTIFIED,
  }),
  verticalAlignment: named("vt", {
    Bottom: VerticalAlign.BOTTOM,
    Center: VerticalAlign.MIDDLE,
    Top: VerticalAlign.TOP,
  }),
  wrapText: part(
    flag,
    ({ tb }) => tb === WrapStrategy.WRAP,
    (on) => ({ tb: on ? WrapStrategy.WRAP : null }),
  ),
  shrinkToFit: part(
    flag,
    ({ stf }) => !!stf,
    (on) => ({ stf: on ? 1 : undefined }),
  ),
};

/** A member for each of `parts`. */
export function mapParts<Member>(
  parts: Record<string, StylePart>,
  member: (part: StylePart) => Member,
): Record<string, Member> {
  return Object.fromEntries(Object.entries(parts).map(([name, each]) => [name, member(each)]));
}

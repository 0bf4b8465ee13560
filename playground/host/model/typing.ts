// What a cell comes to hold when something is typed into it. Excel treats an add-in's strings the same way.
import { CellValueType, type ICellData, getNumfmtParseValueFilter } from "@univerjs/core";
import { invalidArgument } from "../errors";

/** A cell's content without its format; `null` is an empty cell. */
export type Content = Pick<ICellData, "v" | "t" | "f" | "si" | "p" | "custom"> | null;

export interface Typed {
  content: Content;
  /** The number format that the spelling implies, as a date's does. */
  format?: string;
}

export const ERROR = /^#(N\/A|(DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|BUSY)!|NAME\?)$/;
export const LONGEST_TEXT = 32_767;
const PLAIN_NUMBER = /^([+-]?)(\d*)\.?(\d*)(?:e([+-]?\d+))?$/i;
const MIXED_FRACTION = /^([+-]?)(\d+) (\d+)\/(0*[1-9]\d*)$/;

const number = (v: number): Content => ({ v, t: CellValueType.NUMBER });
const truth = (value: boolean): Content => ({ v: Number(value), t: CellValueType.BOOLEAN });
const text = (v: string): Content => ({ v, t: CellValueType.STRING });
const forcedText = (v: string): Content => ({ v, t: CellValueType.FORCE_STRING });

export function typed(input: unknown, cellIsText: boolean): Typed {
  if (typeof input === "number") return { content: number(input) };
  if (typeof input === "boolean") return { content: truth(input) };
  if (typeof input !== "string") throw invalidArgument("A cell takes a string, a number or a boolean.");
  if (input.length > LONGEST_TEXT) throw invalidArgument("A cell holds 32,767 characters at most.");
  if (input === "") return { content: null };
  if (input.startsWith("'")) return { content: forcedText(input.slice(1)) };
  if (cellIsText) return { content: ERROR.test(input) ? forcedText(input) : text(input) };

  const word = input.trim().toUpperCase();
  if (word === "TRUE" || word === "FALSE") return { content: truth(word === "TRUE") };
  if (ERROR.test(word)) return { content: text(word) };
  const quantity = /\d/.test(input) && !input.includes("\n") ? asNumber(input.trim()) : undefined;
  return quantity ?? { content: asFormula(input) ?? text(input) };
}

function asNumber(input: string): Typed | undefined {
  const plain = PLAIN_NUMBER.exec(input);
  if (plain) {
    const [, sign, whole, fraction, exponent] = plain;
    // Digits past the fifteenth are dropped, not rounded.
    const digits = (whole + fraction).replace(
      /^(0*\d{15})(\d+)$/,
      (_, kept, rest) => kept + "0".repeat(rest.length),
    );
    const value = Number(`${sign}${digits}e${Number(exponent ?? 0) - fraction.length}`);
    return Number.isFinite(value)
      ? { content: number(value + 0), format: exponent && "0.00E+00" }
      : undefined;
  }
  const mixed = MIXED_FRACTION.exec(input);
  if (mixed) {
    const [, sign, whole, above, below] = mixed;
    const size = Number(whole) + Number(above) / Number(below);
    const format = Number(below) < 10 ? "# ?/?" : "# ??/??";
    return Number.isFinite(size) ? { content: number(sign === "-" ? 0 - size : size), format } : undefined;
  }
  const parsed = input.length < 60 && getNumfmtParseValueFilter(input, { locale: "en-US" });
  return parsed ? { content: number(Number(parsed.v)), format: parsed.z } : undefined;
}

function asFormula(input: string): Content | undefined {
  if (!/^(=.|[+-].*[\p{L}\p{N}])/su.test(input)) return undefined;
  const code = input.replace(/"[^"]*"|'[^']*'/g, "0");
  const isBroken = code.split("(").length !== code.split(")").length || /"|[-+*/^&=<>,]\s*$/.test(code);
  if (!isBroken) return { f: input.startsWith("=") ? input : `=${input}` };
  if (input.startsWith("=")) throw invalidArgument(`${input} is not a formula.`);
  return undefined;
}

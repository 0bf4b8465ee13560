// Flags that several commands share.
import { randomInt } from "node:crypto";
import { InvalidArgumentError, Option } from "commander";
import { readTypedNumber } from "../cells";
import { LANGUAGES } from "../words";
import { PAPER_NAMES } from "../../print/layout/paper";
import { readTypedFraction } from "../fractions";

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = readTypedNumber(text) ?? NaN;
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** A decimal, a fraction or a percentage. */
export const anyNumber = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((text) => {
    const number = readTypedFraction(text);
    if (number === undefined) throw new InvalidArgumentError("Give a number, such as 34, 2.5 or 3/4.");
    return number;
  });

/** One of `choices`, which may be numbers, in either case. */
export function choice<Value extends string | number>(
  flags: string,
  description: string,
  choices: readonly Value[],
  fallback?: Value,
): Option {
  return new Option(flags, description)
    .choices(choices.map(String))
    .default(fallback)
    .argParser((text) => {
      const chosen = choices.find((value) => String(value) === text.toLowerCase());
      if (chosen === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
      return chosen;
    });
}

export const languageOption = (): Option =>
  choice("--lang <language>", "the language", Object.keys(LANGUAGES), "en");
export const paperOption = (): Option => choice("--paper <size>", "the paper", PAPER_NAMES, "a4");
export const jsonOption = (): Option => new Option("--json", "print JSON Lines");

export const seedOption = (): Option =>
  new Option("--seed <number>", "the same seed gives the same result, within one release")
    .default(randomInt(2 ** 31), "random")
    .argParser(wholeNumber(0));

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

import type { Command } from "commander";
import { PuzzleError } from "../../../common/errors";
import { FILL_IN_LEVELS } from "../engine/worksheets/pupil";
import { TASKS } from "../engine/worksheets/worksheets";
import { makeWorksheetFiles } from "../print/worksheets";
import { wordsFor } from "../../../common/words";
import { describeWorksheetError } from "../words/worksheets";
import {
  NUMBER_KINDS,
  SUM_CHOICES,
  WORKSHEET_DEFAULTS,
  type Worksheets,
  presetOf,
} from "../sheet/worksheetSettings";
import {
  anyNumber,
  choice,
  examples,
  languageOption,
  paperOption,
  seedOption,
  wholeNumber,
} from "../../../common/cli/options";
import { type OutFlags, formatOf, makeFiles, withOutFlags } from "../../../common/cli/outFile";

type Flags = OutFlags & Worksheets & { readonly lang: string; readonly list: boolean };

async function makeWorksheets(flags: Flags): Promise<void> {
  const words = wordsFor(flags.lang);
  const format = formatOf(flags.out, { ".pdf": "pdf", ".xlsx": "xlsx" } as const);
  const worksheets = { ...presetOf(flags.numbers), ...flags, listsNumbers: flags.list };
  try {
    await makeFiles(flags, words, { key: true }, (tools) => makeWorksheetFiles(worksheets, format, tools));
  } catch (error) {
    throw error instanceof PuzzleError ? new Error(describeWorksheetError(words, error)) : error;
  }
}

export function addWorksheetCommand(magic: Command): void {
  const usual = WORKSHEET_DEFAULTS;
  const command = magic
    .command("worksheets")
    .description("make a different page for each pupil, and a key in NAME-answers");
  withOutFlags(command, "a .pdf, or an .xlsx that checks itself")
    .addOption(choice("--order <number>", "cells along a side", [3, 4, 5], usual.order))
    .addOption(
      choice("--task <task>", "fill in, which are magic, or find the wrong number", TASKS, usual.task),
    )
    .addOption(choice("--level <level>", "how hard", FILL_IN_LEVELS, usual.level))
    .option("--pages <number>", "how many different pages", wholeNumber(1), usual.pages)
    .addOption(choice("--numbers <kind>", "normal is 1 to n²", NUMBER_KINDS, usual.numbers))
    .addOption(anyNumber("--from <number>", "the lowest number to use"))
    .addOption(anyNumber("--to <number>", "the highest"))
    .addOption(anyNumber("--step <number>", "use only multiples of this, such as 5, 0.1 or 1/12"))
    .addOption(choice("--sum <how>", "print each sum, or leave it to find", SUM_CHOICES, usual.sum))
    .option("--no-list", "at the easy level, leave out the list of numbers to use")
    .addOption(paperOption())
    .addOption(seedOption())
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples(
        "cell-puzzles magic worksheets --out class.pdf --pages 30 --numbers fractions",
        "cell-puzzles magic worksheets --out homework.xlsx --order 4 --task wrong --from 1 --to 60",
      ),
    )
    .action(makeWorksheets);
}

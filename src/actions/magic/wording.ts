// Words for what the engines give. The `describe` functions take plain data, and touch no sheet.
import { PuzzleError } from "../../engines/errors";
import type { OffLine, SquareReport } from "../../engines/magic/check/checkSquare";
import type { ImpossibleReason, SquareKind } from "../../engines/magic/kinds";
import type { Visit } from "../../excel/visit";
import { Refusal } from "../../excel/refusal";
import type { Words } from "../../i18n";
import type { NameCell } from "../../i18n/parts";
import { compute } from "../../worker/compute";
import type { RuledCompletion } from "../../worker/jobs/magic";
import type { JobArguments, JobName, JobResult } from "../../worker/protocol";

const MOST_NAMED = 8;

/** The verdict in one paragraph, then a line for each row, column or diagonal that is off. */
export function describeCheck(words: Words, report: SquareReport, nameCell: NameCell): string {
  const { order, sum, normal, distinct, kinds, dudeneyType, offLines } = report;
  const text = words.magic.check;
  const numbers = normal ? text.normal(order * order) : text.notNormal(order * order, distinct);
  if (report.magic) {
    const kindsFound = kinds.length > 0 && text.kinds(kinds.map((kind) => words.magic.kinds[kind]));
    const type = dudeneyType !== undefined && text.dudeney(dudeneyType);
    return words.sentences([text.magic(order, sum), numbers, kindsFound, type]);
  }
  if (offLines.length === 0) return text.repeats(sum);
  const verdict = kinds.includes("semi-magic") ? text.semiMagic : text.notMagic;
  return [
    words.sentences([verdict, numbers, text.linesOff(offLines.length, sum)]),
    ...offLines.slice(0, MOST_NAMED).map((off) => describeLine(words, off, order, nameCell)),
    ...(offLines.length > MOST_NAMED ? [text.moreLines(offLines.length - MOST_NAMED)] : []),
  ].join("\n");
}

function describeLine(
  words: Words,
  { line, index, sum, excess }: OffLine,
  order: number,
  nameCell: NameCell,
): string {
  const lastRow = order * (order - 1);
  const [first, last] = {
    row: [index * order, index * order + order - 1],
    column: [index, lastRow + index],
    diagonal: [0, lastRow + order - 1],
    "anti-diagonal": [order - 1, lastRow],
  }[line].map((cell) => nameCell(cell));
  const text = words.magic.check;
  return text.offLine(text.lines[line](first, last), sum, excess);
}

/** What is known of the answer, and for which numbers that holds. */
export function describeCompletion(words: Words, { status, rule }: RuledCompletion, order: number): string {
  const text = words.magic.complete;
  return text.verdicts[status](rule === "normal" ? text.normalRule(order * order) : text.anyRule);
}

/** Any `PuzzleError` of the magic square engines. Without `nameCell`, cells are named by their number. */
export function describeError(
  words: Words,
  error: PuzzleError,
  nameCell: NameCell = (cell) => String(cell + 1),
): string {
  const { errors, impossible, kinds } = words.magic;
  const { code, cells = [], details } = error;
  const found = String(details.found ?? "");
  const [min, max, count] = [details.min, details.max, details.count ?? cells.length].map(Number);
  const names = cells.slice(0, MOST_NAMED).map((cell) => nameCell(cell));
  const list = errors.cells(names, count - names.length);
  switch (code) {
    case "impossible":
      return impossible[details.reason as ImpossibleReason](
        kinds[details.kind as SquareKind],
        Number(details.order),
      );
    case "empty":
      return errors.empty;
    case "wrong-size":
      return errors.notSquare(Number(details.rows), Number(details.columns));
    case "too-large":
      return errors.tooLarge(Number(found), max);
    case "bad-cell":
      if (found === "") return errors.blank(list, count);
      return words.sentences([errors.notNumber(names[0], found), count > 1 && errors.alsoAtFault(list)]);
    case "conflict":
      return errors.repeated(list, found);
    case "digits-lost":
      return count > 0 ? errors.tooManyDigits(list) : errors.digitsLost(max);
    default:
      if (details.argument === "step") return errors.zeroStep;
      if (Number.isNaN(max)) return errors.badValue(errors.argument(String(details.argument)), found);
      return errors.outOfRange(errors.argument(String(details.argument)), found, min, max);
  }
}

/** Runs a job whose errors name no cell, and turns them into refusals. */
export async function computeOrRefuse<Name extends JobName>(
  visit: Visit,
  name: Name,
  ...rest: JobArguments<Name>
): Promise<JobResult<Name>> {
  try {
    return await compute(visit.task, name, ...rest);
  } catch (error) {
    throw error instanceof PuzzleError ? new Refusal(error.code, describeError(visit.words, error)) : error;
  }
}

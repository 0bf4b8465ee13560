// CSV, a line at a time. The library follows the quotes, and says where a record ends.
import Papa from "papaparse";
import type { PuzzleError } from "../errors";
import { fileError } from "./faults";
import { type TextLine, separatorOf } from "./lines";

export interface LineTaker {
  line(line: TextLine): void;
  fault(line: number, error: PuzzleError): void;
}

/** A quoted field that runs on for longer has lost its closing mark. */
const MOST_LINES_OF_RECORD = 200;

/** Passes each line on once its record is whole, with its fields if it has quotes. */
export class CsvLines {
  private held: TextLine[] = [];

  constructor(private readonly taker: LineTaker) {}

  push(line: TextLine): void {
    const hasQuote = line.text.includes('"');
    if (!hasQuote && this.held.length === 0) return this.taker.line(line);
    if (this.held.push(line) > MOST_LINES_OF_RECORD) return this.giveUp();
    if (!hasQuote) return;
    const { held } = this;
    const delimiter = separatorOf(held[0].text, "\t;,", 2) ?? ",";
    const { data, errors } = Papa.parse<string[]>(held.map(({ text }) => text).join("\n"), {
      delimiter,
      newline: "\n",
    });
    const isSound = errors.length === 0;
    if (!isSound && errors.every(({ code }) => code === "MissingQuotes")) return;
    if (!isSound && held.length > 1) return this.giveUp();
    this.held = [];
    if (held.length === 1) return this.taker.line(isSound ? { ...line, fields: data[0] } : line);
    held.forEach((part, index) => this.taker.line(index > 0 ? { ...part, isQuoted: true } : part));
  }

  end(): void {
    while (this.held.length > 0) this.giveUp();
  }

  /** The lines after the stray mark are read as if it were not there. */
  private giveUp(): void {
    const [first, ...rest] = this.held.splice(0);
    this.taker.line(first);
    this.taker.fault(first.number, fileError("open-quote"));
    for (const line of rest) this.push(line);
  }
}

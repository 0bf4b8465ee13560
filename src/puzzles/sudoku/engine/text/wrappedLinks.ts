import type { TextLine } from "../../../../common/files/lines";
import { LONGEST_PAYLOAD, isCutShort } from "./formats/setters";

/** Behind any marks of a quoted mail. */
const MORE_OF_A_LINK = /^[\s>]*([\w+/=%].*)/;

/** Passes lines on, and makes one of those over which a mail has wrapped a setter's link. */
export class WrappedLinks {
  private held: TextLine[] = [];
  private joined = "";

  constructor(private readonly emit: (line: TextLine) => void) {}

  push(line: TextLine): void {
    const more =
      this.held.length > 0 && this.joined.length < LONGEST_PAYLOAD && MORE_OF_A_LINK.exec(line.text);
    if (!more || isCutShort(line.text) !== undefined) this.end();
    this.joined = this.held.length > 0 && more ? this.joined.trimEnd() + more[1] : line.text;
    const isCut = isCutShort(this.joined);
    if (isCut === undefined) return this.emit(line);
    this.held.push(line);
    if (!isCut) this.emit({ number: this.held.splice(0)[0].number, text: this.joined });
  }

  /** Lines that made no whole link go on as they came. */
  end(): void {
    while (this.held.length > 0) this.emit(this.held.shift() as TextLine);
  }
}

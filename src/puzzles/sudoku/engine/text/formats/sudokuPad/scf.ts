// SudokuPad's form for a plain 9×9. A character stands for a cell and up to five blanks after it, and letters follow.
import { unknownRule } from "../../../rules";
import { type LineFormat, blanks, damaged } from "../format";
import { WINDOKU } from "../sudokuWiki";
import { PAD, PAD_ADDRESS, unescaped } from "./address";

const RUNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/** A title or an author runs to the next single star. */
const NOTES_AND_STARS = /[ta](?:[^*]|\*\*)*|\*/g;

export const scf: LineFormat = {
  pattern: new RegExp(`${PAD_ADDRESS}scf([\\da-zA-Z]{14,})(?![\\w-])((?:\\*|%2A)[\\w*%]*)?`),
  read([, code, tail = ""]) {
    const givens: number[] = [];
    let used = 0;
    while (givens.length < 81) {
      const run = RUNS.indexOf(code[used++] ?? "?");
      if (run < 0) throw damaged(PAD);
      givens.push(run % 10, ...blanks(Math.floor(run / 10)));
    }
    if (givens.slice(81).some(Boolean)) throw damaged(PAD);
    const letters = (code.slice(used) + unescaped(tail)).replace(NOTES_AND_STARS, "");
    const stray = /[^wx]/.exec(letters);
    if (stray) throw unknownRule(`scf ${stray[0]}`);
    return {
      givens: givens.slice(0, 81),
      ...(letters.includes("x") && { diagonals: true }),
      ...(letters.includes("w") && WINDOKU),
    };
  },
};

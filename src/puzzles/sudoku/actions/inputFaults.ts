// Words what is wrong with the cells, and offers the way to mend it.
import { type Area, addressOf } from "../../../excel/address";
import { pointAt } from "../../../excel/pointing";
import type { Words } from "../../../common/words";
import { describeError, positionIn } from "../words/errors";
import { frameFor } from "../sheet/frame";
import type { Offer, OutcomeCode } from "../../../excel/actions/outcome";
import { acceptMarks, bringHome, shownIn } from "./mending";
import { newEmptySudoku } from "./newPuzzle";
import { restoreGivens } from "./play/rescue";
import type { SheetGridReading } from "./reading";
import type { PuzzleFault } from "./report";
import type { SudokuSheet } from "./sheet";
import { sudokuWords } from "../words";

type Trouble = Exclude<SheetGridReading, { status: "grid" }>;

export function inputFault(words: Words, found: SudokuSheet, trouble: Trouble): PuzzleFault {
  const { sentences } = words;
  const text = sudokuWords(words);
  const { frame, sheet } = found;
  const fault = (code: OutcomeCode, message: string, areas: Area[], offers?: Offer[]): PuzzleFault => ({
    outcome: { tone: "warning", code, message, offers },
    shownBy: pointAt(sheet.id, areas.length > 0 ? areas : [frame.grid]),
    covers: "area" in trouble ? trouble.area : undefined,
  });
  switch (trouble.status) {
    case "empty": {
      if (found.state.puzzle.givens.some(Boolean)) {
        const offer = { label: text.restoreGivens, run: () => restoreGivens(sheet.id) };
        return fault("empty", text.errors.emptyGrid(addressOf(frame.grid)), [], [offer]);
      }
      const offers = found.state.laidOut ? undefined : [{ label: text.pane.newEmpty, run: newEmptySudoku }];
      return fault("empty", text.errors.emptyGrid(addressOf(frame.grid)), [], offers);
    }
    case "pasted":
      return fault(
        "not-spread",
        text.notSpread(addressOf(trouble.area)),
        [trouble.area],
        [homeOffer(words, found, trouble)],
      );
    case "misplaced": {
      const message = text.misplaced(
        addressOf(trouble.area),
        addressOf(frameFor(trouble.puzzle.givens).grid),
      );
      return fault("misplaced", message, [trouble.area], [homeOffer(words, found, trouble)]);
    }
    case "bad-paste": {
      const { area, error } = trouble;
      return fault(
        error.code,
        text.errors.inPaste(addressOf(area), describeError(words, error, positionIn(words, error))),
        [area],
      );
    }
    case "bad-shape":
      return fault(
        trouble.error.code,
        describeError(words, trouble.error, frame.nameCell),
        frame.areasOf(trouble.error.cells ?? []),
      );
    case "bad-cells": {
      const { cells, isDate, mayBeMarks } = trouble;
      const error = {
        code: "bad-cell" as const,
        message: "",
        cells,
        details: { found: trouble.found, size: frame.size },
      };
      const message = sentences([
        describeError(words, error, frame.nameCell),
        isDate && text.errors.isDate,
        mayBeMarks && text.askMarks(cells.length),
      ]);
      const offers = mayBeMarks ? [{ label: text.acceptMarks, run: () => acceptMarks(sheet.id) }] : undefined;
      return fault("bad-cell", message, frame.areasOf(cells), offers);
    }
  }
}

/** Spreads a pasted puzzle over the grid, or moves a misplaced one into it. */
export function homeOffer(
  words: Words,
  found: SudokuSheet,
  { status, area, puzzle }: Extract<SheetGridReading, { status: "pasted" | "misplaced" }>,
): Offer {
  const text = sudokuWords(words);
  const label = (status === "pasted" ? text.spread : text.move)(addressOf(frameFor(puzzle.givens).grid));
  return { label, run: () => bringHome({ ...shownIn(found, area), puzzle }) };
}

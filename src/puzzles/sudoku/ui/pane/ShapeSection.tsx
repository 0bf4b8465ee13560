import { Field, Input } from "@fluentui/react-components";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { latestOutcome } from "../../../../excel/actions/activity";
import { observable } from "../../../../common/observable";
import type { Outcome } from "../../../../excel/actions/outcome";
import { newEmptySudoku } from "../../actions/newPuzzle";
import {
  type Draft,
  type Picked,
  makeCage,
  makeRegion,
  removeShape,
  setDiagonals,
  showDraft,
  shownDraft,
} from "../../actions/shapeEdits";
import { readCell } from "../../../../common/cells";
import { cellsWithoutCage, cellsWithoutRegion } from "../../engine/drafting";
import { words } from "../../../../excel/actions/officeLanguage";
import { ActionButton, Note, Row, Section, Toggle, useObservable } from "../../../../ui/pane";
import { type Picking, ShapeDiagram } from "./ShapeDiagram";
import { kindWords, sudokuWords } from "../../words";

/** Whether the editor shows an unfinished shape. The board waits meanwhile, or each cage would scroll the pane to it. */
export const isEnteringShape = observable(false);

/** Entering a newspaper's killer or jigsaw. */
export function ShapeSection(): ReactElement {
  return (
    <Section title={kindWords(words()).pane.shapeTitle}>
      <ActiveDraft />
    </Section>
  );
}

function ActiveDraft(): ReactElement {
  const sudoku = sudokuWords(words());
  const sudokuKinds = kindWords(words());
  const draft = useObservable(shownDraft);
  // Any other action may have brought another sheet or another puzzle.
  const outcome = useObservable(latestOutcome);
  useEffect(() => {
    if (outcome?.code !== "shape") void showDraft();
  }, [outcome]);
  if (draft) return <Editor key={draft.sheetId} draft={draft} />;
  return (
    <>
      <Note>{sudokuKinds.pane.noDraft}</Note>
      <ActionButton run={newEmptySudoku}>{sudoku.pane.newEmpty}</ActionButton>
    </>
  );
}

function Editor({ draft: { sheetId, puzzle } }: { draft: Draft }): ReactElement {
  const text = kindWords(words()).pane;
  const [picking, setPicking] = useState<Picking>({ cursor: 0, cells: [] });
  const [sum, setSum] = useState("");
  const isUnfinished =
    cellsWithoutRegion(puzzle).length + (puzzle.cages ? cellsWithoutCage(puzzle).length : 0) > 0;
  useEffect(() => {
    isEnteringShape.set(isUnfinished);
    return () => isEnteringShape.set(false);
  }, [isUnfinished]);
  const total = readCell(sum);
  // The cells of edits that Excel has yet to answer, which `puzzle` does not show.
  const pending = useRef<(readonly number[])[]>([]);

  /** The next cage can be picked at once, without waiting for Excel. A refused one comes back to be mended. */
  const edit = async (
    run: (picked?: Picked) => Promise<Outcome>,
    cells: readonly number[],
    left: number[] = [],
    canGrow = false,
  ): Promise<void> => {
    pending.current.push(cells);
    const after = left.filter((cell) => !pending.current.flat().includes(cell));
    const next = {
      cursor: after.find((cell) => cell > Math.min(...cells)) ?? after[0] ?? picking.cursor,
      cells: [],
    };
    setPicking(next);
    setSum("");
    const { code } = await run(cells.length > 0 ? { sheetId, cells } : undefined);
    pending.current = pending.current.filter((other) => other !== cells);
    if (code !== "bad-shape" && code !== "no-sum") return;
    // The cursor stays where it is, so that the keys for the next cage mean the same however soon Excel answers.
    const back = canGrow ? picking : { cursor: next.cursor, cells, isRefused: true };
    setPicking((now) => (now === next ? back : now));
  };
  const cage = (cells: readonly number[]): Promise<void> =>
    edit((picked) => makeCage(total ?? undefined, picked), cells, cellsWithoutCage(puzzle));
  const region = (cells: readonly number[]): Promise<void> =>
    edit(makeRegion, cells, cellsWithoutRegion(puzzle), cells.length ** 2 < puzzle.givens.length);

  const onKey = (key: string): boolean => {
    const cells = picking.cells.length > 0 ? picking.cells : [picking.cursor];
    if (/^\d$/.test(key)) setSum(sum + key);
    else if (key === "Backspace" && sum !== "") setSum(sum.slice(0, -1));
    else if (key === "Enter" && total !== undefined) void cage(cells);
    else if (key.toLowerCase() === "r") void region(cells);
    else if (key === "Delete" || key === "Backspace") void edit(removeShape, cells);
    else if (key === "Escape") {
      setPicking({ cursor: picking.cursor, cells: [] });
      setSum("");
    } else return false;
    return true;
  };
  return (
    <>
      <Row>
        <Field
          label={text.sum}
          orientation="horizontal"
          validationMessage={total === undefined ? words().pane.needsNumber : undefined}
        >
          <Input
            style={{ minWidth: 0 }}
            inputMode="numeric"
            value={sum}
            onChange={(_, { value }) => setSum(value)}
            onKeyDown={({ key, nativeEvent }) => {
              if (key === "Enter" && !nativeEvent.isComposing && total !== undefined)
                void cage(picking.cells);
            }}
          />
        </Field>
        <ActionButton run={() => cage(picking.cells)} disabled={total === undefined}>
          {text.makeCage}
        </ActionButton>
      </Row>
      <ShapeDiagram puzzle={puzzle} picking={picking} onPick={setPicking} onKey={onKey} />
      <Row>
        <ActionButton run={() => region(picking.cells)}>{text.makeRegion}</ActionButton>
        <ActionButton run={() => edit(removeShape, picking.cells)}>{text.remove}</ActionButton>
        <Toggle
          label={text.diagonals}
          value={Boolean(puzzle.diagonals)}
          onChange={(isOn) => void setDiagonals(isOn, sheetId)}
        />
      </Row>
      <Note>{text.keys}</Note>
      <Note>{text.onSheet}</Note>
    </>
  );
}

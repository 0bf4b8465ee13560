import { type ReactElement, useEffect, useRef, useState } from "react";
import { latestOutcome } from "../../../../excel/actions/activity";
import type { Outcome } from "../../../../excel/actions/outcome";
import {
  type ShapeDraft,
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
import { type Picking, ShapeDiagram } from "./ShapeDiagram";
import { kindWords } from "../../words";
import { Checkbox, Disclosure, Note, Row, TextField, icons, useObservable } from "../../../../ui";
import { ActionButton, Replies } from "../../../../ui/pane";

/** Entering a newspaper's killer or jigsaw. */
export function ShapeSection(): ReactElement {
  return (
    <Disclosure icon={icons.edit} title={kindWords(words()).pane.shapeTitle}>
      <ActiveDraft />
    </Disclosure>
  );
}

function ActiveDraft(): ReactElement {
  const sudokuKinds = kindWords(words());
  const draft = useObservable(shownDraft);
  // Any other action may have brought another sheet or another puzzle.
  const outcome = useObservable(latestOutcome);
  useEffect(() => {
    if (outcome?.code !== "shape") void showDraft();
  }, [outcome]);
  if (draft) return <Editor key={draft.sheetId} draft={draft} />;
  return <Note>{sudokuKinds.pane.noDraft}</Note>;
}

function Editor({ draft: { sheetId, puzzle } }: { draft: ShapeDraft }): ReactElement {
  const text = kindWords(words()).pane;
  const [picking, setPicking] = useState<Picking>({ cursor: 0, cells: [] });
  const [sum, setSum] = useState("");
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
      <Replies>
        <Row className="ui-row-pair">
          <TextField
            label={text.sum}
            inputMode="numeric"
            value={sum}
            fault={total === undefined ? words().pane.needsNumber : undefined}
            onChange={setSum}
            onEnter={() => total !== undefined && cage(picking.cells)}
          />
          <ActionButton primary run={() => cage(picking.cells)} disabled={total === undefined}>
            {text.makeCage}
          </ActionButton>
        </Row>
        <Row>
          <ActionButton size="small" run={() => region(picking.cells)}>
            {text.makeRegion}
          </ActionButton>
          <ActionButton size="small" run={() => edit(removeShape, picking.cells)}>
            {text.remove}
          </ActionButton>
          <Checkbox
            label={text.diagonals}
            value={Boolean(puzzle.diagonals)}
            onChange={(isOn) => void setDiagonals(isOn, sheetId)}
          />
        </Row>
        <ShapeDiagram puzzle={puzzle} picking={picking} onPick={setPicking} onKey={onKey} />
      </Replies>
      <Note>{text.keys}</Note>
      <Note>{text.onSheet}</Note>
    </>
  );
}

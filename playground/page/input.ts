import type { FUniver } from "@univerjs/core/facade";
import type { FRange } from "@univerjs/sheets/facade";
import type { Host } from "../host";
import { container } from "./dom";

/** Tells the host what only the grid on screen knows: clicks, and whether a cell is being edited. */
export function reportInput(univerAPI: FUniver, host: Host): void {
  const { Event } = univerAPI;
  const wasClick = watchPresses(container("grid"), host);
  univerAPI.addEvent(Event.CellClicked, ({ workbook, row, column }) => {
    // Univer also reports the end of a drag, other buttons, and the picking of a formula's reference. Excel does not.
    if (wasClick() && !workbook.isCellEditing()) host.cellClicked(row, column);
  });
  let entryBefore = "";
  univerAPI.addEvent(Event.SheetEditStarted, ({ worksheet, row, column }) => {
    entryBefore = entryOf(worksheet.getRange(row, column));
    host.setEditing(true);
  });
  univerAPI.addEvent(Event.SheetEditEnded, ({ worksheet, row, column, isConfirm }) => {
    host.setEditing(false);
    // Univer skips an entry that changes nothing. Excel reports it like any other (office-js issue 420).
    if (isConfirm && entryOf(worksheet.getRange(row, column)) === entryBefore)
      host.cellReentered(worksheet.getSheetId(), row, column);
  });
}

const LEFT = 1;

const entryOf = (cell: FRange): string => cell.getFormula() || String(cell.getRawValue() ?? "");

/** Gives a function that tells whether the latest press in `area` was a click. For a finger the browser decides. */
function watchPresses(area: HTMLElement, { switches }: Host): () => boolean {
  let press: PointerEvent | undefined;
  let dragged = false;
  /** Every button that has been down during the press. A second one comes as a move. */
  let pressed = 0;
  function onPress(event: PointerEvent): void {
    press = event;
    dragged = false;
    pressed = event.buttons;
  }
  function onMove({ buttons, pointerType, x, y }: PointerEvent): void {
    pressed |= buttons;
    if (press && buttons && pointerType === "mouse")
      dragged ||= Math.hypot(x - press.x, y - press.y) > switches.clickSlack;
  }
  area.addEventListener("pointerdown", onPress, true);
  area.addEventListener("pointermove", onMove, true);
  return () => !dragged && (pressed <= LEFT || (Boolean(pressed & LEFT) && switches.bothButtonsClick));
}

/** A `keydown` listener for F6, which as in Excel moves the focus from the grid to the pane, the ribbon, and back. */
export function focusCycler(focusGrid: () => void, pane: HTMLIFrameElement): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "F6") return;
    event.preventDefault();
    const top = container("top");
    const stops = [
      { area: container("grid"), focus: focusGrid },
      { area: container("pane"), focus: () => pane.contentWindow?.focus() },
      { area: top, focus: () => top.querySelector<HTMLElement>("[aria-pressed=true]")?.focus() },
    ].filter(({ area }) => !area.hidden);
    // Univer keeps its editor outside the grid's container.
    const current = Math.max(
      0,
      stops.findIndex(({ area }) => area.contains(document.activeElement)),
    );
    stops[(current + (event.shiftKey ? stops.length - 1 : 1)) % stops.length].focus();
  };
}

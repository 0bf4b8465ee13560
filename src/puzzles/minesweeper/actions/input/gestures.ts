// Tells how many things the player did from the events that Excel raised. A click on a new cell raises two, in
// either order; a click on the selected cell, or an arrow key, raises one; and any event can repeat or go missing.
import { type Area, addressOf, cellCount, contains, partOf } from "../../../../excel/address";
import type { CellsEvent } from "../../../../excel/events";
import { isControl } from "../../sheet/places";

export interface Gesture extends CellsEvent {
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly isClick: boolean;
  /** Where the selection was before. */
  readonly from?: Selected;
  /** For the second event of a click, the first, which has been passed on. */
  readonly firstHalf?: Gesture;
  /** Whether a click is behind it, as far as has been heard. */
  isClicked: boolean;
  /** Whether it has been taken for a press. */
  isHandled?: boolean;
}

/** A place where the selection has been. */
export interface Selected extends CellsEvent {
  readonly at: number;
  /** Where it went from there, once it has. */
  next?: Selected;
  /** Until this time, a key that leaves the cell is the Enter or Tab that ends an edit of it. */
  editedUntil?: number;
  /** When Excel was due to be asked whether the cell is being edited, until it is. */
  askAt?: number;
}

/** Excel reports that key as it does an arrow key. Where a slow timer has kept us from asking, it may be one. */
export const endsEdit = ({ isClicked, from, at }: Gesture): boolean =>
  !isClicked && (at <= (from?.editedUntil ?? -Infinity) || at > (from?.askAt ?? Infinity));

// How far one half of a click may lag behind once the player has moved on.
const PAIR_MS = 2_000;
// Two events this close are one, told twice.
const REPEAT_MS = 150;
// Two clicks this close may be a double click, which edits the cell.
const DOUBLE_CLICK_MS = 500;
// How long after an entry the key that made it may be heard of.
const AFTER_EDIT_MS = 1_000;

interface Heard {
  readonly key: string;
  readonly areas: readonly Area[];
  readonly at: number;
  readonly isClick: boolean;
  gesture?: Gesture;
}

interface History {
  /** Events whose other half may still come. */
  unpaired: Heard[];
  lastSelection?: Heard;
  lastClick?: Heard;
  /** Where the last gesture began. */
  lastKey?: string;
  /** The last gesture, until its other half comes. The button may be held down for any length of time. */
  held?: Heard;
  /** A click that was taken for the end of selecting several cells. */
  dismissed?: Heard;
  /** When the sheet was activated, if nothing was known of its selection. */
  activatedAt?: number;
}

class Gestures {
  private readonly histories = new Map<string, History>();
  /** Where the events last left the selection; undefined where they cannot tell. */
  selection: Selected | undefined;
  private previous: Selected | undefined;

  /** Undefined for an event that says nothing new. */
  hear(event: CellsEvent, isClick: boolean, at: number): Gesture | undefined {
    const { sheetId } = event;
    const heard = heardAs(event, isClick, at);
    const { areas } = heard;
    const history = this.histories.get(sheetId) ?? { unpaired: [] };
    this.histories.set(sheetId, history);
    if (isClick && isDoubleClick(history, heard)) this.edited(event, Infinity);
    if (isClick ? isRepeatedClick(history, heard) : isRepeatedSelection(history, heard)) return undefined;
    if (!isClick && at - (history.activatedAt ?? -Infinity) < REPEAT_MS) return void this.startFrom(event);
    if (isClick && endsSelectingSeveral(history, heard)) return void (history.dismissed = heard);
    history[isClick ? "lastClick" : "lastSelection"] = heard;

    // If that click has selected its cell alone after all, it only came ahead of its selection.
    const { dismissed } = history;
    const isWholeClick = !isClick && dismissed?.key === heard.key && at - dismissed.at < REPEAT_MS;
    if (isWholeClick) history.lastClick = dismissed;
    const firstHalf = isWholeClick ? undefined : pairUp(history, heard)?.gesture;
    const gesture = { sheetId, areas, at, isClick: isClick || isWholeClick };
    if (firstHalf) {
      firstHalf.isClicked = true;
      return { ...gesture, firstHalf, isClicked: true };
    }
    // A click on the selected cell has no other half.
    const isElsewhere = heard.key !== history.lastKey;
    if (isClick ? isElsewhere : !isWholeClick) history.unpaired.push(heard);
    Object.assign(history, { lastKey: heard.key, held: heard, activatedAt: undefined });
    // With no area, where it is not known: an entry that is heard of next may still have been made there.
    const from = this.selection ?? { sheetId, areas: [], at: -Infinity };
    this.previous = from;
    this.selection = { sheetId, areas, at, editedUntil: isElsewhere ? undefined : from.editedUntil };
    from.next = this.selection;
    return (heard.gesture = { ...gesture, from, isClicked: gesture.isClick });
  }

  /** A person has made an entry in these cells. The key that made it may have been heard of already. */
  entered(event: CellsEvent, at: number): void {
    this.edited(event, at + AFTER_EDIT_MS);
  }

  private edited({ sheetId, areas }: CellsEvent, until: number): void {
    if (areas.length !== 1 || cellCount(areas[0]) !== 1) return;
    const isThere = (place?: Selected): boolean =>
      place?.sheetId === sheetId &&
      (place.areas.length === 0 || place.areas.some((area) => contains(area, areas[0])));
    this.selection ??= { sheetId, areas, at: -Infinity };
    const place = [this.selection, this.previous].find(isThere);
    if (place) place.editedUntil = until;
  }

  /** Excel has said that the selected cell is being edited, or that this has ended. */
  setEditing(isEditing: boolean, at: number): void {
    if (isEditing && this.selection) this.selection.editedUntil = Infinity;
    else if (this.selection?.editedUntil === Infinity) this.selection.editedUntil = at + AFTER_EDIT_MS;
  }

  /** The selection is here by no move of the player's, so an event that names it again is none either. */
  startFrom(selection: CellsEvent): void {
    const lastSelection = heardAs(selection, false, -Infinity);
    this.histories.set(selection.sheetId, { unpaired: [], lastSelection, lastKey: lastSelection.key });
    this.selection = { ...selection, at: -Infinity };
  }

  knows(sheetId: string): boolean {
    return this.histories.has(sheetId);
  }

  /** Excel cannot be asked beforehand what another sheet has selected, and may name it as the sheet comes up. */
  activate(sheetId: string, at: number): void {
    if (this.selection?.sheetId !== sheetId) {
      const { lastSelection } = this.histories.get(sheetId) ?? {};
      this.selection = lastSelection && { sheetId, areas: lastSelection.areas, at: -Infinity };
    }
    if (!this.knows(sheetId)) this.histories.set(sheetId, { unpaired: [], activatedAt: at });
  }

  /** The selection has moved with no event to rely on: to another sheet, or within the sheet that is named. */
  loseSelection(sheetId?: string): void {
    this.selection = undefined;
    if (sheetId !== undefined) this.histories.delete(sheetId);
  }
}

export const gestures = new Gestures();

function heardAs(event: CellsEvent, isClick: boolean, at: number): Heard {
  // The controls are merged cells, which one event names whole and another by their first cell.
  const areas = event.areas.map((area) => (isControl(area) ? partOf(area, 0, 0) : area));
  return { key: areas.map(addressOf).join(), areas, at, isClick };
}

/** Takes the other half of `heard` out of those that wait. */
function pairUp(history: History, { key, isClick, at }: Heard): Heard | undefined {
  const waiting = history.unpaired.filter((other) => other === history.held || at - other.at < PAIR_MS);
  const index = waiting.findIndex((other) => other.key === key && other.isClick !== isClick);
  // Events of one kind keep their order, so the halves that were due before this one will not come.
  history.unpaired = waiting.slice(index + 1);
  if (index >= 0 && history.held?.key === key) history.held = undefined;
  return waiting[index];
}

/** A player cannot select the cell that is selected, though Excel sometimes says so. */
function isRepeatedSelection({ lastSelection, lastKey }: History, { key, at }: Heard): boolean {
  return lastSelection?.key === key && (lastKey === key || at - lastSelection.at < REPEAT_MS);
}

function isRepeatedClick({ lastClick }: History, { key, at }: Heard): boolean {
  return lastClick?.key === key && at - lastClick.at < REPEAT_MS;
}

function isDoubleClick({ lastClick }: History, { key, at }: Heard): boolean {
  return lastClick?.key === key && at - lastClick.at < DOUBLE_CLICK_MS;
}

/** A click with Shift or Ctrl that has just selected several cells. */
function endsSelectingSeveral({ lastSelection }: History, { areas, at }: Heard): boolean {
  if (!lastSelection || at - lastSelection.at >= PAIR_MS) return false;
  const isSeveral = lastSelection.areas.length > 1 || cellCount(lastSelection.areas[0]) > 1;
  return isSeveral && lastSelection.areas.some((area) => contains(area, areas[0]));
}

// What each key means on the board. Where SudokuPad and Sudoku Exchange agree on a key, it is theirs.
import type { Pen } from "../../engine/play/pens";
import type { SpokenPart } from "./speech";

export type Command =
  | "pencil"
  | "erase"
  | "undo"
  | "redo"
  | "pause"
  | "hint"
  | "apply"
  | "jump"
  | "back"
  | "close"
  | "all"
  | "fill";

export type KeyAction =
  | { readonly kind: "select"; readonly cell: number; readonly adds?: boolean }
  | { readonly kind: "digit"; readonly digit: number; readonly pen?: Pen }
  | { readonly kind: "pen"; readonly pen: Pen }
  | { readonly kind: "read"; readonly what: SpokenPart }
  | { readonly kind: Command };

type Held = Pick<KeyboardEvent, "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;
type Key = Held & Pick<KeyboardEvent, "key" | "code"> & { getModifierState(key: "NumLock"): boolean };

const PENS: Record<string, Pen | undefined> = { z: "digits", x: "corners", c: "marks", v: "colours" };

// A to G are digits on the larger grids.
const READINGS: Record<string, SpokenPart | undefined> = { r: "row", o: "column", n: "box", k: "clues" };

/** The pen that is taken up while keys are held. Alt does for Ctrl, whose digits some browsers keep to themselves. */
export function heldPen({ shiftKey, altKey, ctrlKey, metaKey }: Held): Pen | undefined {
  if (ctrlKey || metaKey || altKey) return shiftKey ? "colours" : "marks";
  return shiftKey ? "corners" : undefined;
}

const COMMANDS: Record<string, Command | undefined> = {
  " ": "pencil",
  delete: "erase",
  backspace: "erase",
  p: "pause",
  h: "hint",
  enter: "apply",
  j: "jump",
  l: "back",
  escape: "close",
};

/** By the key's place, because with Shift, or on a French keyboard without, it gives no digit. A is 10. */
function digitOf({ key, code }: Key): number | undefined {
  const inPlace = /^Digit(\d)$/.exec(code)?.[1];
  const symbol = inPlace ?? key.normalize("NFKC");
  return /^[\da-g]$/i.test(symbol) ? Number.parseInt(symbol, 17) : undefined;
}

export function intentOf(event: Key, size: number, selected: number): KeyAction | undefined {
  const name = event.key.toLowerCase();
  const isControl = event.ctrlKey || event.metaKey;
  const onPad = Number(/^Numpad([1-9])$/.exec(event.code)?.[1]);
  // Windows tells of Shift and a digit on the number pad as the arrow on that key, without Shift.
  if (onPad <= size && name.length > 1 && name !== "process" && event.getModifierState("NumLock"))
    return { kind: "digit", digit: onPad, pen: isControl || event.altKey ? "colours" : "corners" };
  const [row, column] = [Math.floor(selected / size), selected % size];
  const target = {
    arrowup: [row + size - 1, column],
    arrowdown: [row + 1, column],
    arrowleft: [row, column + size - 1],
    arrowright: [row, column + 1],
    home: [row, 0],
    end: [row, size - 1],
  }[name];
  if (target)
    return {
      kind: "select",
      cell: (target[0] % size) * size + (target[1] % size),
      adds: event.shiftKey || isControl,
    };
  const digit = digitOf(event);
  // The browser keeps Ctrl+0, which ends a zoom, and Ctrl+C.
  if (digit && digit <= (isControl ? Math.min(size, 9) : size))
    return { kind: "digit", digit, pen: heldPen(event) };
  if (isControl) {
    if (name === "z") return { kind: event.shiftKey ? "redo" : "undo" };
    return name === "y" ? { kind: "redo" } : name === "a" ? { kind: "all" } : undefined;
  }
  if (digit === 0) return { kind: "erase" };
  const [pen, what, command] = [PENS[name], READINGS[name], COMMANDS[name]];
  if (pen) return { kind: "pen", pen };
  return what ? { kind: "read", what } : command && { kind: command };
}

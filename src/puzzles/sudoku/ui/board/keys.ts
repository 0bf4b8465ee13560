// What each key means on the board.

export type Command =
  "pencil" | "erase" | "undo" | "redo" | "pause" | "hint" | "apply" | "jump" | "back" | "close";

export type Intent =
  | { readonly kind: "select"; readonly cell: number }
  | { readonly kind: "digit"; readonly digit: number; readonly isHeld: boolean }
  | { readonly kind: Command };

type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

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

export function intentOf(event: Key, size: number, selected: number): Intent | undefined {
  const name = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (name === "z") return { kind: event.shiftKey ? "redo" : "undo" };
    return name === "y" ? { kind: "redo" } : undefined;
  }
  const [row, column] = [Math.floor(selected / size), selected % size];
  const target = {
    arrowup: [row + size - 1, column],
    arrowdown: [row + 1, column],
    arrowleft: [row, column + size - 1],
    arrowright: [row, column + 1],
    home: [row, 0],
    end: [row, size - 1],
  }[name];
  if (target) return { kind: "select", cell: (target[0] % size) * size + (target[1] % size) };
  const digit = digitOf(event);
  if (digit === 0) return { kind: "erase" };
  if (digit)
    return digit <= size ? { kind: "digit", digit, isHeld: event.shiftKey || event.altKey } : undefined;
  const command = COMMANDS[name];
  return command && { kind: command };
}

import type { KeyboardEvent } from "react";

/** Such as "KeyF" or "Enter", and nothing for a shortcut. */
export function keyOf({ key, code, ctrlKey, altKey, metaKey }: KeyboardEvent): string {
  if (ctrlKey || altKey || metaKey) return "";
  // With a Japanese input mode on, only the code says which key it was.
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code.replace("Numpad", "");
}

import type { Profile } from "../host";

/** An entry of the manifest's ExtendedOverrides file. Keys look like `Ctrl+Shift+Alt+F`. */
export interface Shortcut {
  action: string;
  key: { default: string; windows?: string; mac?: string; web?: string };
}

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "altKey" | "shiftKey" | "metaKey">;

export function matches(keys: string, press: KeyPress): boolean {
  const parts = keys.toUpperCase().split(/\+(?!$)/);
  const key = parts.pop();
  const held = (...names: string[]): boolean => names.some((name) => parts.includes(name));
  // With Shift or Option down, `key` may be some other character; then the key's position decides.
  const pressed = /^[a-z0-9_+-]$/i.test(press.key) ? press.key : press.code.replace(/^(Key|Digit)/, "");
  return (
    pressed.toUpperCase() === key &&
    press.ctrlKey === held("CTRL") &&
    press.metaKey === held("COMMAND", "CMD") &&
    press.altKey === held("ALT", "OPTION") &&
    press.shiftKey === held("SHIFT")
  );
}

/** A `keydown` listener that runs the add-in's shortcuts. */
export function shortcutListener(
  shortcuts: Shortcut[],
  profile: Profile,
  run: (action: string) => void,
): (event: KeyboardEvent) => void {
  const system = navigator.userAgent.includes("Mac") ? "mac" : "windows";
  const platform = profile === "web" ? "web" : system;
  return (event) => {
    const shortcut = shortcuts.find(({ key }) => matches(key[platform] ?? key.default, event));
    if (!shortcut) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    run(shortcut.action);
  };
}

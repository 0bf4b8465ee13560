import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../../../src/common/words";
import { OFFICE_FILES } from "../../../../src/officeFiles";

// A Mac takes a shortcut's Alt for Option, and leaves its Ctrl as Control.
test.each(Object.values(LANGUAGES))("Help in $language names the keys that a Mac takes", ({ help }) => {
  for (const { key } of (OFFICE_FILES["shortcuts.json"] as any).shortcuts)
    expect(key).toEqual({ default: expect.stringMatching(/^Ctrl\+Shift\+Alt\+/) });
  for (const text of [help.shortcutsNote, readFileSync(`src/site/help/${help.manualPage}`, "utf8")]) {
    expect(text).toMatch(/Mac[^.。]*Control[^.。]*Option/);
    expect(text).not.toMatch(/Command|⌘/);
  }
});

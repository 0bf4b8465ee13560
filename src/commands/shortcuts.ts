import type { CommandSpec, PuzzleModule } from "../puzzles/module";

type Shortcut = NonNullable<CommandSpec["shortcut"]> & { readonly id: string };

export const shortcutsOf = (puzzles: readonly PuzzleModule[]): Shortcut[] =>
  puzzles.flatMap(({ commands }) =>
    commands.flatMap(({ id, shortcut }) => (shortcut ? { id, ...shortcut } : [])),
  );

/** The contents of shortcuts.json. One file serves both languages. */
export function shortcutsMetadata(puzzles: readonly PuzzleModule[]): object {
  const shortcuts = shortcutsOf(puzzles);
  return {
    actions: shortcuts.map(({ id, name }) => ({
      id,
      type: "ExecuteFunction",
      name: `${name.en} / ${name.ja}`,
    })),
    shortcuts: shortcuts.map(({ id, key }) => ({ action: id, key: { default: key } })),
  };
}

// All that the entrances know of a puzzle. A module is part of the script that Excel waits for, so it holds only
// names and short texts, and loads its code with `import()`.
import type { ComponentType } from "react";
import type { Translations } from "../common/words/translated";
import type { Outcome } from "../excel/actions/outcome";
import type { FindChecks } from "../excel/formulas/checks";
import type { FunctionSpec } from "../excel/functions/spec";
import type { PuzzleSelfCheck } from "../excel/selfCheck/puzzleCheck";

/** A button of the ribbon or the cell menu, or a keyboard shortcut. */
export interface CommandSpec {
  /** Its `FunctionName` in manifest.xml, and its action id in shortcuts.json. */
  readonly id: string;
  /** Names it in the pane's progress line. */
  readonly label?: Translations;
  readonly shortcut?: { readonly key: string; readonly name: Translations };
  run(): Promise<Outcome<unknown>>;
}

export interface PuzzlePane {
  readonly Tab: ComponentType;
  /** Its `WelcomeCard`, for a first visit. */
  readonly Welcome?: ComponentType;
  /** Its section of the Help tab. */
  readonly Help: ComponentType;
  readonly selfCheck: PuzzleSelfCheck;
  /** Its grids that can check themselves in a copy for sharing. */
  readonly findChecks?: FindChecks;
}

export interface PuzzleModule {
  /** The name of its folder. */
  readonly id: string;
  /** The title of its tab. */
  readonly name: Translations;
  readonly commands: readonly CommandSpec[];
  readonly functions: readonly FunctionSpec[];
  /** The worksheet custom property that shows a sheet to be this puzzle's. The pane follows it. */
  readonly sheetKey?: string;
  /** With it, other actions refuse to write on such a sheet, and say this. */
  readonly reservedMessage?: Translations;
  /** Runs when Office is ready, with or without the pane. */
  start?(): Promise<unknown>;
  load(): Promise<PuzzlePane>;
}

/** The specs of commands whose code is in one lazy file. The types see to it that each has both halves. */
export function lazyCommands<Id extends string>(
  load: () => Promise<{ readonly commands: Record<Id, CommandSpec["run"]> }>,
  specs: Record<NoInfer<Id>, Omit<CommandSpec, "id" | "run">>,
): CommandSpec[] {
  return (Object.keys(specs) as Id[]).map((id) => ({
    id,
    ...specs[id],
    run: async () => (await load()).commands[id](),
  }));
}

/** A puzzle whose part of the pane has arrived. */
export type LoadedPuzzle = PuzzleModule & PuzzlePane;

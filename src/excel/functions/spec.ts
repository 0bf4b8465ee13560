import type { Translations } from "../../common/words/translated";

export interface ParameterSpec {
  readonly name: string;
  readonly description: Translations;
  /** With it the argument always arrives as rows of cells, even if it is one value. */
  readonly dimensionality?: "matrix";
  readonly optional?: boolean;
}

/** A worksheet function, in the terms of Excel's functions.json, which is made from these. */
export interface FunctionSpec {
  /** Excel puts the manifest's namespace, PUZZLE, before it. */
  readonly name: string;
  readonly description: Translations;
  readonly parameters: readonly ParameterSpec[];
  readonly result: { readonly type: "any" | "number" | "string"; readonly dimensionality?: "matrix" };
  readonly requiresParameterAddresses?: boolean;
  /** For Show examples: the first argument's rows, with spaces between cells and "." for a blank, and what follows it.
   * `rows` is the height of a result that is taller than they are. */
  readonly example?: { readonly cells?: readonly string[]; readonly rest?: string; readonly rows?: number };
  /** Gives the code, which takes an argument for each parameter and then the `Invocation`. */
  load(): Promise<(...given: never[]) => unknown>;
}

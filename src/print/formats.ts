export const FORMATS = ["pdf", "xlsx", "svg"] as const;
export type Format = (typeof FORMATS)[number];

export interface MadeFile {
  /** `key` is the answers, where they go apart, and `pupil` is one pupil's own. */
  readonly role: "puzzles" | "key" | "cover" | "pupil";
  /** With its extension, and safe on any system. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface MadeFiles {
  readonly files: readonly MadeFile[];
  /** What was made, and where the answers are, in sentences. */
  readonly summary: string;
}

/** A page of each sort that an order has. */
export interface Preview {
  readonly pages: readonly { readonly name: string; readonly svg: string }[];
  /** The index of the one to show first. */
  readonly first: number;
  /** How much there will be, in words. */
  readonly extent: string;
  /** What the person should know before they save. */
  readonly remarks?: string;
}

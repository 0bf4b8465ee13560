// The files that a command makes. None is replaced unasked, and none is ever left half written.
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import writeFileAtomic from "write-file-atomic";
import type { MadeFiles } from "../../print/formats";
import type { FileTools } from "../../print/write";
import { requireSmallFile } from "../files/faults";
import type { Words } from "../words";
import { ADD_IN } from "../folders";
import { fontsIn } from "./fonts";
import { causeOf } from "./input";
import { showProgress, tell } from "./terminal";

export interface OutFlags {
  readonly out: string;
  readonly force?: boolean;
}

export const withOutFlags = (command: Command, description: string): Command =>
  command.requiredOption("--out <file>", description).option("--force", "replace the file if it exists");

/** The format that the file's name asks for. `formats` has one for each extension. */
export function formatOf<Format>(out: string, formats: Record<string, Format>): Format {
  const format = formats[path.extname(out).toLowerCase()];
  if (format) return format;
  throw new Error(`--out must name a file that ends in ${Object.keys(formats).join(" or ")}`);
}

export function requireFree(file: string, force = false): void {
  if (!existsSync(path.dirname(file))) throw new Error(`${path.dirname(file)}: there is no such folder`);
  const found = statSync(file, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw new Error(`${file} is not a file`);
  if (found && !force) throw new Error(`${file} exists; choose another --out, or replace it with --force`);
}

export const fileToolsFor = (words: Words): FileTools => ({
  words,
  readFont: fontsIn(path.join(ADD_IN, "fonts")),
  report: showProgress,
});

/** Writes none unless all are free. With a `summary` it tells that, and prints their paths. */
export async function saveFiles(
  files: readonly (readonly [file: string, bytes: Uint8Array])[],
  force?: boolean,
  summary?: string,
): Promise<void> {
  for (const [file] of files) requireFree(file, force);
  for (const [file, bytes] of files) {
    await writeFileAtomic(file, Buffer.from(bytes)).catch((error: unknown) => {
      throw new Error(`${file}: ${causeOf(error)}`);
    });
  }
  if (!summary) return;
  tell(summary);
  console.log(files.map(([file]) => file).join("\n"));
}

/** Checks the paths before the long work and again after it. `more` says which files there are beside `out`. */
export async function makeFiles(
  { out, force }: OutFlags,
  words: Words,
  more: { readonly key?: boolean; readonly cover?: boolean },
  make: (tools: FileTools) => Promise<MadeFiles>,
): Promise<void> {
  const { dir, name, ext } = path.parse(out);
  const pathOf = (role: string): string =>
    role === "puzzles"
      ? out
      : path.join(dir, role === "cover" ? `${name}-cover.pdf` : `${name}-answers${ext}`);
  for (const [role, isMade] of Object.entries({ puzzles: true, ...more }))
    if (isMade) requireFree(pathOf(role), force);
  const { files, summary } = await make(fileToolsFor(words));
  await saveFiles(
    files.map(({ role, bytes }) => [pathOf(role), bytes]),
    force,
    summary,
  );
}

/** A whole file, up to the size that is read. */
export async function bytesIn(source: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source) {
    requireSmallFile((length += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

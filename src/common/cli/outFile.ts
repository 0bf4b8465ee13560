// The files that a command makes. None is replaced unasked, and none is ever left half written.
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import writeFileAtomic from "write-file-atomic";
import type { MadeFiles } from "../../print/formats";
import type { Workshop } from "../../print/write";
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

function keyPath(out: string): string {
  const { dir, name, ext } = path.parse(out);
  return path.join(dir, `${name}-answers${ext}`);
}

function requireFree(file: string, force = false): void {
  if (!existsSync(path.dirname(file))) throw new Error(`${path.dirname(file)}: there is no such folder`);
  const found = statSync(file, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw new Error(`${file} is not a file`);
  if (found && !force) throw new Error(`${file} exists; choose another --out, or replace it with --force`);
}

/** Checks the paths before the long work and again after it. With `hasKey`, the answers have a file of their own. */
export async function makeFiles(
  { out, force }: OutFlags,
  words: Words,
  hasKey: boolean,
  make: (workshop: Workshop) => Promise<MadeFiles>,
): Promise<void> {
  const paths = { puzzles: out, key: keyPath(out) };
  for (const file of hasKey ? Object.values(paths) : [out]) requireFree(file, force);
  const readFont = fontsIn(path.join(ADD_IN, "fonts"));
  const { files, summary } = await make({ words, readFont, report: showProgress });
  for (const { role } of files) requireFree(paths[role], force);
  for (const { role, bytes } of files) {
    await writeFileAtomic(paths[role], Buffer.from(bytes)).catch((error: unknown) => {
      throw new Error(`${paths[role]}: ${causeOf(error)}`);
    });
  }
  tell(summary);
  console.log(files.map(({ role }) => paths[role]).join("\n"));
}

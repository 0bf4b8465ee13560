import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { decode, encode } from "../common/versioned";
import { textTypeOf, relocate } from "./relocate";

/** The SHA-256 of each file that the last run wrote, which is how a later run knows its own files. */
const RECORD = ".cell-puzzles.json";
const RECORD_FORMAT = { schema: v.object({ files: v.record(v.string(), v.string()) }) };

/** The address of a site's folder, ending in a slash and safe to put in XML and JSON. */
export function siteUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "https:") throw new Error("Office needs an address that starts with https://.");
  if (url.search || url.hash || url.username || url.password || /["&']/.test(url.host)) {
    throw new Error("Give a folder's address, with no query, fragment or password.");
  }
  const folder = url.pathname.replaceAll("&", "%26").replaceAll("'", "%27").replace(/\/*$/, "/");
  return url.origin + folder;
}

/** Pages that a publisher may well have their own version of, and that the add-in does not depend on. */
const REPLACEABLE_PAGES = /^(index|privacy|support)(\.ja)?\.html$/;

/**
 * Copies the add-in and the site to `out`, for a host at `url`. It replaces only files that it wrote itself, or else
 * writes nothing. It gives the names of the publisher's own pages that it left in place of ours.
 */
export function writeSite(addIn: string, url: string, out: string): string[] {
  if ((out + path.sep).startsWith(addIn + path.sep)) throw new Error(`${out} is in the add-in's own folder`);
  const files = new Map(
    filesUnder(addIn).map((name) => {
      const content = readFileSync(path.join(addIn, name));
      return [name, textTypeOf(name) ? Buffer.from(relocate(content.toString(), url)) : content];
    }),
  );
  for (const name of files.keys()) {
    const blocker = fileInPlaceOfFolder(path.dirname(path.join(out, name)));
    if (blocker) throw inTheWay(blocker);
  }
  const earlier = readRecord(out);
  const found = (name: string): string | undefined => fingerprintOf(path.join(out, name));

  const theirs = [...files]
    .filter(([name, content]) => ![undefined, earlier[name], sha256(content)].includes(found(name)))
    .map(([name]) => name);
  const obstacle = theirs.find((name) => !REPLACEABLE_PAGES.test(name));
  if (obstacle) throw inTheWay(path.join(out, obstacle));
  for (const name of theirs) files.delete(name);
  for (const name of Object.keys(earlier)) {
    const isInside = !name.split(/[\\/]/).includes("..");
    if (isInside && !files.has(name) && found(name) === earlier[name]) rmSync(path.join(out, name));
  }
  for (const [name, content] of files) {
    mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
    writeFileSync(path.join(out, name), content);
  }
  const record = Object.fromEntries([...files].map(([name, content]) => [name, sha256(content)]));
  writeFileSync(path.join(out, RECORD), encode(RECORD_FORMAT, { files: record }));
  return theirs;
}

/** The file, if any, that stands where this folder or one above it must go. */
function fileInPlaceOfFolder(folder: string): string | undefined {
  if (existsSync(folder)) return statSync(folder).isDirectory() ? undefined : folder;
  return folder === path.dirname(folder) ? undefined : fileInPlaceOfFolder(path.dirname(folder));
}

const inTheWay = (file: string): Error =>
  new Error(`${file} is in the way, so nothing was written; move it or choose another --out`);

const filesUnder = (root: string): string[] =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(path.join(root, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"))
    .sort();

const sha256 = (content: Buffer): string => createHash("sha256").update(content).digest("hex");

/** Undefined if the path is free. A folder or a link equals no content. */
function fingerprintOf(file: string): string | undefined {
  const found = lstatSync(file, { throwIfNoEntry: false });
  return found && (found.isFile() ? sha256(readFileSync(file)) : "not a file");
}

function readRecord(out: string): Record<string, string> {
  const file = path.join(out, RECORD);
  if (fingerprintOf(file) === undefined) return {};
  const { status, value } = decode(RECORD_FORMAT, statSync(file).isFile() ? readFileSync(file, "utf8") : "");
  if (status === "newer") {
    throw new Error(`${out} was written by a newer Cell Puzzles, so nothing was written; use that version`);
  }
  if (!value) throw inTheWay(file);
  return value.files;
}

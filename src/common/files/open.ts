// The one way in for a file's bytes. It throws the `PuzzleError`s of faults.ts.
import { decodeText, joinBytes } from "./decode";
import { requireSmallFile } from "./faults";
import { type FileBytes, HEAD_LENGTH, fileKindOf } from "./kinds";
import { type WorkbookContents, readWorkbook } from "./workbook";

export type FileContents<Text = string> =
  | { readonly kind: "text"; readonly text: Text }
  | { readonly kind: "workbook"; readonly workbook: WorkbookContents }
  | { readonly kind: "picture"; readonly bytes: Uint8Array };

/** A text streams, and so may have any length. */
export async function openStream(
  name: string,
  source: AsyncIterable<Uint8Array>,
): Promise<FileContents<AsyncIterable<string>>> {
  const iterator = source[Symbol.asyncIterator]();
  let head = new Uint8Array();
  // A line that is typed at a terminal is answered at once.
  while (head.length < HEAD_LENGTH && head.at(-1) !== LINE_FEED) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = joinBytes([head, value]);
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  const kind = fileKindOf({ name, bytes: head });
  if (kind === "text") return { kind, text: decodeText(chunks()) };
  const bytes = joinBytes(await gather(chunks(), kind === "picture" ? LARGEST_PICTURE : undefined));
  return kind === "picture" ? { kind, bytes } : { kind, workbook: await readWorkbook(bytes) };
}

const LINE_FEED = 10;
/** In bytes: 50 megapixels with no compression. */
const LARGEST_PICTURE = 250e6;

/** As `openStream`, with a text in one piece. */
export async function readStream(name: string, source: AsyncIterable<Uint8Array>): Promise<FileContents> {
  const file = await openStream(name, source);
  return file.kind === "text" ? { kind: "text", text: (await gather(file.text)).join("") } : file;
}

export function readFile({ name, bytes }: FileBytes): Promise<FileContents> {
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield bytes;
  }
  return readStream(name, whole());
}

async function gather<Part extends { length: number }>(
  parts: AsyncIterable<Part>,
  limit?: number,
): Promise<Part[]> {
  const all: Part[] = [];
  let length = 0;
  for await (const part of parts) {
    requireSmallFile((length += part.length), limit);
    all.push(part);
  }
  return all;
}

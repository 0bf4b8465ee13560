import { fileError } from "./faults";

/** What Excel saves CSV as: the detector's names, and the Encoding Standard's. */
const LABELS: Record<string, string> = { "utf-8-sig": "utf-8", cp932: "shift_jis" };
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252"];
const SAMPLE_LENGTH = 16_384;
const NOT_ASCII = /[^\0-\x7f]/;

async function decoderFor(sample: Uint8Array): Promise<InstanceType<typeof TextDecoder>> {
  const { chardet } = await import(/* webpackChunkName: "encodings" */ "jschardet");
  const options = { includeEncodings: ENCODINGS, noMatchEncoding: "cp932", compatNames: false };
  const name = chardet.detect(sample, options).encoding ?? "utf-8";
  // The detector leaves the byte order to the mark.
  const label = name === "utf-16" && sample[0] === 0xfe ? "utf-16be" : (LABELS[name] ?? name);
  return new TextDecoder(label, { fatal: true });
}

/** Text as it arrives. ASCII is the same in all these encodings, so the choice waits for the first other byte. */
export async function* decodeText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let sample = new Uint8Array();
  const textOf = async (bytes: Uint8Array, stream: boolean): Promise<string> => {
    const chosen = (decoder ??= await decoderFor(bytes.subarray(0, 4 * SAMPLE_LENGTH)));
    try {
      // Without `stream`, some releases of Node read Windows-1252 as Latin-1.
      return chosen.decode(bytes, { stream: true }) + (stream ? "" : chosen.decode());
    } catch {
      throw fileError("encoding");
    }
  };
  for await (const chunk of chunks) {
    let rest = chunk;
    if (!decoder && sample.length === 0) {
      const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(chunk);
      const other = text.search(NOT_ASCII);
      // Whole lines, so that the detector sees the letters around that byte.
      const plain = other < 0 ? text.length : text.lastIndexOf("\n", other) + 1;
      yield text.slice(0, plain);
      rest = chunk.subarray(plain);
    }
    if (!decoder) rest = sample = joinBytes([sample, rest]);
    if (decoder || sample.length >= SAMPLE_LENGTH) yield await textOf(rest, true);
  }
  if (sample.length > 0) yield await textOf(decoder ? new Uint8Array() : sample, false);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}

import { strToU8, zipSync, zlibSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { inflateText } from "../../../src/common/files/inflate";
import { readFile, readStream } from "../../../src/common/files/open";
import { describeFileError } from "../../../src/common/files/words";
import { wordsFor } from "../../../src/common/words";

const latin = (text: string) => Buffer.from(text, "latin1");
const read = (bytes: Uint8Array, name = "") => readFile({ name, bytes });
const told = (bytes: Uint8Array, name = "", language = "en") =>
  read(bytes, name).catch((error) => describeFileError(wordsFor(language), error));

async function* inPieces(bytes: Uint8Array, length: number) {
  for (let at = 0; at < bytes.length; at += length) yield bytes.subarray(at, at + length);
}

test.each([
  ["BM 1\n", latin("BM 1\n")],
  ["", latin("")],
  ["第1問 ½", Buffer.from("第1問 ½")],
  ["第1問", Buffer.from("\ufeff第1問")],
  ["1\n第1問", Buffer.from("\ufeff1\n第1問", "utf16le")],
  ["1\n第1問", Buffer.from("\ufeff1\n第1問", "utf16le").swap16()],
  ["第1問\r\n7,□,□", latin("\x91\xe61\x96\xe2\r\n7,\x81\xa0,\x81\xa0")],
  ["・・4・・・・3・", latin("・・4・・・・3・".replaceAll("・", "\x81\x45"))],
  ["Rätsel für März – 6½…", latin("R\xe4tsel f\xfcr M\xe4rz \x96 6\xbd\x85")],
])("%j is decoded, however it is cut", async (text, bytes) => {
  expect(await read(bytes)).toEqual({ kind: "text", text });
  expect(await readStream("", inPieces(bytes, 1))).toEqual({ kind: "text", text });
});

test("the encoding is chosen where ASCII ends, and a later change is named", async () => {
  const long = "1,2,3\n".repeat(50_000);
  expect(await readStream("", inPieces(latin(`${long}M\xe4rz f\xfcr`), 4096))).toEqual({
    kind: "text",
    text: `${long}März für`,
  });
  expect(await told(Buffer.concat([Buffer.from(`第1問${long}`), latin("\xe4r")]))).toMatch(/encoding.*UTF-8/);
});

test("workbooks and pictures are known by their bytes, whatever their names", async () => {
  const bytes = await writeXlsx({ sheets: [{ name: "A", rows: [[1]] }] });
  expect(await read(bytes, "a.csv")).toMatchObject({ workbook: { sheets: [{ rows: [[1]] }] } });
  for (const head of ["\x89PNG\r\n\x1a\n\0\0", "\xff\xd8\xff\xe0\0\x10JFIF\0\x01"])
    expect(await read(latin(head), "a.txt")).toMatchObject({ kind: "picture" });
});

const COMPOUND = latin("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0");
const zipOf = (name: string, text = "a") => zipSync({ [name]: strToU8(text) }, { level: 0 });

test.each([
  [/a PDF/, latin("%PDF-1.7\n1 0 obj"), ""],
  [/old \.xls/, COMPOUND, ""],
  [/password/, Buffer.concat([COMPOUND, Buffer.from("EncryptedPackage", "utf16le")]), ""],
  [/\.xlsb/, zipOf("xl/workbook.bin"), ""],
  [/\.ods/, zipOf("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ""],
  [/\.docx/, zipOf("word/document.xml"), ""],
  [/\.zip/, zipOf("a.txt"), ""],
  [/replay in RMV/, latin("*rmv\0\x01"), ""],
  [/replay in AVF/, latin("4\x91\x12\x03\x04\x05"), "Best.AVF"],
  [/not text/, latin("\x05\x06\x07"), ""],
])("a kind that is not read is named, with those that are: %s", async (message, bytes, name) => {
  expect(await told(bytes, name)).toMatch(message);
  expect(await told(bytes, name)).toMatch(/CSV, \.xlsx and \.xlsm/);
  expect(await told(bytes, name, "ja")).toMatch(/読み込めるのは/);
});

test("inflating stops at its limit", () => {
  const bytes = zlibSync(new Uint8Array(3e6).fill(65));
  expect(inflateText(bytes, 3e6)).toHaveLength(3e6);
  expect(() => inflateText(bytes, 1e6)).toThrow(expect.objectContaining({ code: "too-large" }));
  expect(() => inflateText(bytes.subarray(0, 2000), 3e6)).toThrow();
});

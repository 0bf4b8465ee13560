import { writeXlsx } from "hucre/xlsx";
import { readBoard, writeMbf } from "../../../../src/puzzles/minesweeper/engine";
import { readBoardFile } from "../../../../src/puzzles/minesweeper/engine/files/readBoardFile";

const ROWS = ["*....", "..*..", ".....", ".*...", "....*"];

test("a board comes from MBF, UTF-16 text or a workbook", async () => {
  const workbook = await writeXlsx({ sheets: [{ name: "A", rows: ROWS.map((row) => [null, ...row]) }] });
  const text = Buffer.from(`\ufeff2026-01-02\r\n${ROWS.join("\r\n")}`, "utf16le");
  for (const bytes of [writeMbf(ROWS), text, workbook])
    expect(await readBoardFile({ name: "", bytes })).toEqual(ROWS);
});

test("a replay is called one, even if it begins as MBF does, and a cut MBF is still that", async () => {
  const bytes = new Uint8Array(38_949).fill(3);
  bytes.set([30, 16, 0, 99]);
  await expect(readBoardFile({ name: "best.evf", bytes })).rejects.toMatchObject({
    details: { kind: "replay" },
  });
  expect(() => readBoard(bytes)).toThrow(/neither MBF/);
  await expect(readBoardFile({ name: "a.mbf", bytes: writeMbf(ROWS).slice(0, -2) })).rejects.toThrow(
    /The MBF has/,
  );
});

import fc from "fast-check";
import { strToU8, unzipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { readWorkbook } from "../../../src/common/files/workbook";
import { easy, make } from "../../print/make";
import { savedByLibreOffice, testWith } from "../../print/readBack";
import { SHEET, cellsOf, typedInto, withPart } from "../../print/workbooks";

const sample = () =>
  writeXlsx({
    sheets: [
      {
        name: "Day 1",
        rows: [
          [5, "007", "数独 & <b>"],
          [null, true, 0.25],
        ],
        cells: new Map([
          ["2,0", { formula: "A1*2", formulaResult: 10 }],
          ["2,1", { value: 8, style: { numFmt: "d-mmm" } }],
          ["2,2", { value: 1 / 3, style: { numFmt: "# ?/?" } }],
        ]),
      },
      { name: "Record", rows: [["kept"]], hidden: true },
    ],
    namedRanges: [{ name: "Answers", range: "'Day 1'!$A$1:$C$2" }],
  });

const SAMPLE = {
  sheets: [
    {
      name: "Day 1",
      hidden: false,
      dates: { "2,1": expect.stringMatching(/^1900-01-0/) },
      rows: [
        [5, "007", "数独 & <b>"],
        [null, true, 0.25],
        [10, 8, expect.closeTo(1 / 3, 12)],
      ],
    },
    { name: "Record", hidden: true, rows: [["kept"]], dates: {} },
  ],
  names: [{ name: "Answers", range: "'Day 1'!$A$1:$C$2" }],
};

const refusal = (code: string, fault: string) => ({ name: "PuzzleError", code, details: { fault } });
const DAMAGED = refusal("bad-format", "damaged-workbook");

test("sheets, values and names are read, and a number under a date format is that number", async () => {
  expect(await readWorkbook(await sample())).toEqual(SAMPLE);
});

testWith("soffice")(
  "they read the same after LibreOffice has saved them, as does a pupil's work",
  async () => {
    const { bytes } = await make({ size: 4, sections: easy(1), answers: "none" }, "xlsx");
    const blanks = (await cellsOf(bytes)).filter(({ isOpen }) => isOpen);
    const filled = typedInto(bytes, new Map(blanks.map(({ address }) => [address, 3])));
    const [saved, work] = await Promise.all(
      savedByLibreOffice([await sample(), filled]).map((file) => readWorkbook(file)),
    );
    expect(saved).toEqual(SAMPLE);
    const { rows } = work.sheets[0];
    expect(new Set(blanks.map(({ row, column }) => rows[row][column]))).toEqual(new Set([3]));
    expect(rows.flat()).toContain("Not right yet");
  },
);

test("a chart sheet is passed over", async () => {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet";
  const listed = withPart(await sample(), "xl/workbook.xml", (xml) =>
    xml.replace("<sheets>", '$&<sheet name="Chart" sheetId="9" r:id="chart"/>'),
  );
  const related = withPart(listed, "xl/_rels/workbook.xml.rels", (xml) =>
    xml.replace(
      "</Relationships>",
      `<Relationship Id="chart" Type="${type}" Target="chartsheets/sheet1.xml"/>$&`,
    ),
  );
  expect(await readWorkbook(related)).toEqual(SAMPLE);
});

test("a workbook is refused if it unpacks to more than the limit, even if it understates that", async () => {
  const bytes = await sample();
  const size = Object.values(unzipSync(bytes)).reduce((sum, part) => sum + part.length, 0);
  await expect(readWorkbook(bytes, size)).resolves.toEqual(SAMPLE);
  await expect(readWorkbook(bytes, size - 1)).rejects.toMatchObject(refusal("too-large", "large-workbook"));

  const stating = (stated: number) => {
    const padded = Buffer.from(withPart(bytes, SHEET, (xml) => xml + " ".repeat(2e6)));
    // In the archive's list, a part's size stands 22 bytes before its name.
    padded.writeUInt32LE(stated, padded.lastIndexOf(SHEET) - 22);
    return readWorkbook(padded, 1e6);
  };
  await expect(stating(100)).rejects.toMatchObject(DAMAGED);
  await expect(stating(0)).rejects.toMatchObject(refusal("too-large", "large-workbook"));
});

test("a sheet with a stray cell far from the rest is too large, and not damaged", async () => {
  const wide = withPart(await sample(), SHEET, (xml) =>
    xml.replace("</sheetData>", '<row r="2000"><c r="XFD2000"><v>1</v></c></row>$&'),
  );
  await expect(readWorkbook(wide)).rejects.toMatchObject(refusal("too-large", "wide-sheet"));
});

test("what is no whole workbook is refused", async () => {
  const bytes = await sample();
  const others = [new Uint8Array(), strToU8("1,2,3"), bytes.slice(0, -30)];
  for (const other of others) await expect(readWorkbook(other)).rejects.toMatchObject(DAMAGED);
});

test("a changed byte never changes a value: the workbook reads as before, or is refused", async () => {
  const bytes = await sample();
  const property = fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, bits) =>
    readWorkbook(bytes.map((byte, index) => (index === at ? byte ^ bits : byte))).then(
      (read) => expect(read).toEqual(SAMPLE),
      (error) => expect(error.name).toBe("PuzzleError"),
    ),
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

import type * as Outside from "../support/office/outside";

const { openHeadless, person, inspector }: typeof Outside = (globalThis as any).outsideSandbox;

test("pasted text keeps the cells' formats, and what no cell can take stays as text", async () => {
  const headless = openHeadless({});
  const { format, select } = person(headless);
  const { values, formatOf, selection } = inspector(headless);
  format("B2", { numberFormat: "@" });
  format("C2", { fill: { color: "#FFFF00" } });
  select("B2");
  headless.host.pasteText(`007\t007\t\r\n"two\nlines"\t"open\t=(\r\n${"x".repeat(40_000)}\r\n`);
  const found = [values("B2:D4"), formatOf("C2").fill, selection()];
  await headless.close();
  expect(found).toEqual([
    [
      ["007", 7, ""],
      ["two\nlines", '"open', "=("],
      ["x".repeat(32_766), "", ""],
    ],
    "#FFFF00",
    "B2:D4",
  ]);
});

test.each([
  ["0 2/3", 2 / 3, "# ?/?"],
  ["-1 1/2", -1.5, "# ?/?"],
  ["0 11/12", 11 / 12, "# ??/??"],
  ["0 1/0", "0 1/0", "General"],
  ["2 3 8", "2 3 8", "General"],
])("typing %s gives %p, in the format %s", async (entry, value, numberFormat) => {
  const headless = openHeadless({});
  person(headless).type("A1", entry);
  const { values, numberFormats } = inspector(headless);
  const found = [values("A1"), numberFormats("A1")];
  await headless.close();
  expect(found).toEqual([[[value]], [[numberFormat]]]);
});

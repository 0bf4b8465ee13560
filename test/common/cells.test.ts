import { normalizeText, quoteCell, readCell, readTypedNumber } from "../../src/common/cells";

describe("readCell", () => {
  test.each([
    [16, 16],
    [0, 0],
    [" 16\u00a0", 16],
    ["１６", 16],
    ["\u200e7\ufeff", 7],
    ["−3", -3],
    ["2.5", 2.5],
    ["1E+3", 1000],
  ])("reads %p as %p", (value, number) => expect(readCell(value)).toBe(number));

  test.each([null, undefined, "", "\u3000", "\u200b", ".", "ー", "＊", "□"])("reads %p as a blank", (value) =>
    expect(readCell(value)).toBeNull(),
  );

  test.each([true, NaN, Infinity, "1e999", "0x10", "1,5", "1 2", "²", "#N/A", {}])("refuses %p", (value) =>
    expect(readCell(value)).toBeUndefined(),
  );
});

test("normalizeText keeps tabs and line ends", () => {
  expect(normalizeText("１\t－\r\n\u3000Ａ")).toBe("1\t-\r\n A");
});

test("quoteCell shows a value as a sheet does, and cuts a long one", () => {
  expect([true, 2.5, "five", "a".repeat(99)].map(quoteCell)).toEqual([
    "TRUE",
    "2.5",
    "five",
    `${"a".repeat(20)}…`,
  ]);
});

test.each([
  ["1,000", 1000],
  ["－１，２３４．５", -1234.5],
  ["12 000", 12000],
  ["1,5", undefined],
  ["0,500", undefined],
  ["", undefined],
])("a field reads %j as %s", (text, number) => expect(readTypedNumber(text)).toBe(number));

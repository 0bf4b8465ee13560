import { XMLParser, XMLValidator } from "fast-xml-parser";
import { strFromU8, unzipSync } from "fflate";
import { previewBook } from "../../src/print/book/files";
import { bookOrderKind } from "../../src/print/book/order";
import { readOrderLink, writeOrderLink } from "../../src/print/link";
import { ORDER_KINDS } from "../../src/puzzles/orders";
import { PRINTABLES } from "../../src/puzzles/lists/printables";
import { toSvg } from "../../src/puzzles/sudoku/library";
import { bookWith, contentsWith, easy, make, toolsIn } from "./make";

const BOOK_ORDER = bookOrderKind(PRINTABLES);

const textsIn = (svg: string) =>
  [new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", htmlEntities: true }).parse(svg).svg.g]
    .flat()
    .flatMap(({ text }) => text ?? []);

test("each puzzle is an SVG picture, with its digits in their cells", async () => {
  const { files, puzzles } = await make({ size: 6, sections: easy(2), answers: "separate" }, "svg");
  const [pictures, key] = files.map(({ bytes }) => unzipSync(bytes));
  expect([Object.keys(pictures), Object.keys(key)]).toEqual([
    ["puzzle-1.svg", "puzzle-2.svg"],
    ["answer-1.svg", "answer-2.svg"],
  ]);
  const digitsIn = (bytes: Uint8Array) => {
    expect(XMLValidator.validate(strFromU8(bytes))).toBe(true);
    const digits = Array(36).fill(0);
    for (const text of textsIn(strFromU8(bytes)))
      digits[6 * Math.floor(text.y / 36) + Math.floor(text.x / 36)] = text["#text"];
    return digits;
  };
  expect(digitsIn(pictures["puzzle-2.svg"])).toEqual(puzzles[1].puzzle.givens);
  expect(digitsIn(key["answer-2.svg"])).toEqual(Array.from(puzzles[1].solution));
});

test("the library draws a puzzle, its answer, or shapes", () => {
  const [{ puzzle, solution }] = contentsWith({ size: 4, sections: easy(1) }).puzzles;
  const digitsIn = (svg: string) => textsIn(svg).map((text) => text["#text"]);
  expect([puzzle].map(toSvg as any).map(digitsIn as any)).toEqual([puzzle.givens.filter(Boolean)]);
  expect(digitsIn(toSvg(puzzle, { answer: true }))).toEqual(Array.from(solution));
  const shapes = toSvg(puzzle, { shapes: true, title: "<ours>" });
  expect([XMLValidator.validate(shapes), digitsIn(shapes)]).toEqual([true, []]);
  expect(shapes.match(/stroke-linejoin/g)).toHaveLength(puzzle.givens.filter(Boolean).length);
  expect(() => toSvg(Array(81).fill(0), { answer: true })).toThrow("several solutions");
});

test("a preview has the book's own pages and extent, and a title in it stays text", async () => {
  const settings = { title: '<b>&"\u0007', rules: true, cover: true, sections: easy(20) };
  const { pages, first, extent, remarks } = await previewBook(PRINTABLES, bookWith(settings), toolsIn());
  expect(pages.map(({ name }) => name)).toEqual(["Cover", "Title page", "How to play", "Puzzles", "Answers"]);
  expect(extent).toBe(`20 puzzles on ${2 + 4 + 2} pages`);
  expect(remarks).toContain("24 pages or more");
  expect(textsIn(pages[1].svg)[0]["#text"]).toBe('<b>&"');
  const digits = textsIn(pages[first].svg)
    .map((text) => text["#text"])
    .filter(Number.isInteger);
  const givens = contentsWith(settings)
    .puzzles.slice(0, 6)
    .flatMap(({ puzzle }) => puzzle.givens.filter(Boolean));
  expect(digits.slice(0, givens.length)).toEqual(givens);
});

test("a preview names a character that cannot be printed", async () => {
  await expect(previewBook(PRINTABLES, bookWith({ author: "Fun 😀" }), toolsIn())).rejects.toMatchObject({
    details: { fault: "no-glyph", found: "😀" },
  });
});

describe("a link", () => {
  const own = contentsWith({ size: 6, killer: true, sections: easy(5) }).puzzles.map(({ puzzle }) => puzzle);
  const linkTo = (book) =>
    ({ order: { kind: "book", book: bookWith(book) }, language: "ja", format: "pdf" }) as const;

  test.each([{ title: "1+1 & #2 100% 数独" }, { own }])("gives its order back whole", async (book) => {
    expect(await readOrderLink(ORDER_KINDS, await writeOrderLink(BOOK_ORDER, linkTo(book)))).toEqual(
      linkTo(book),
    );
  });

  test("of version 1 opens as the same book", async () => {
    const look = {
      pack: "pupils",
      paper: "b5",
      perPage: 2,
      title: "Old",
      rules: true,
      nameLine: false,
      levelMark: "hidden",
      answers: "none",
      answersPerPage: 4,
    };
    const book = {
      sections: easy(3),
      size: 7,
      jigsaw: false,
      diagonals: true,
      killer: false,
      extraGivens: 2,
      seed: 5,
      ...look,
    };
    const order = JSON.stringify({ version: 1, order: { kind: "sudoku", book }, language: "en" });
    const kind = { puzzle: "sudoku", size: 7, variant: "jigsaw+diagonals", options: { extraGivens: 2 } };
    expect(await readOrderLink(ORDER_KINDS, `#${new URLSearchParams({ order })}`)).toMatchObject({
      order: { kind: "book", book: { ...look, seed: 5, parts: [{ kind, sections: easy(3) }] } },
    });
  });

  test("leaves out a picture and earlier books, and says so", async () => {
    const picture = { jpeg: new Uint8Array(9), width: 1, height: 1 };
    const hash = await writeOrderLink(BOOK_ORDER, linkTo({ cover: true, picture, avoid: ["abc"] }));
    expect(await readOrderLink(ORDER_KINDS, hash)).toEqual({ ...linkTo({ cover: true }), withheld: true });
  });

  test("that was cut short says so, and never gives fewer puzzles", async () => {
    const hash = await writeOrderLink(BOOK_ORDER, linkTo({ own }));
    for (let length = hash.indexOf("&puzzles"); length < hash.length - 16; length += 7) {
      expect(await readOrderLink(ORDER_KINDS, hash.slice(0, length))).toMatchObject({ missing: 5 });
    }
    expect(await readOrderLink(ORDER_KINDS, hash.slice(0, 100))).toBe("damaged");
    expect(await readOrderLink(ORDER_KINDS, "")).toBe("absent");
  });
});

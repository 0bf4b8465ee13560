import { XMLParser, XMLValidator } from "fast-xml-parser";
import { strFromU8, unzipSync } from "fflate";
import { contentsOf } from "../../src/puzzles/sudoku/print/book";
import { previewBook } from "../../src/puzzles/sudoku/print/bookPreview";
import { readLink, writeLink } from "../../src/print/link";
import { LANGUAGES } from "../../src/common/words";
import { bookWith, easy, make } from "./make";
import { ORDER_KINDS } from "../../src/puzzles/orders";
import { BOOK_ORDER } from "../../src/puzzles/sudoku/print/orders";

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

test("a preview has a page of each sort and the whole book's extent, and a title in it stays text", () => {
  const book = bookWith({ title: '<b>&"\u0007', rules: true, sections: easy(1000) });
  const { pages, first, extent } = previewBook(LANGUAGES.en, book);
  expect(pages.map(({ name }) => name)).toEqual(["Title page", "How to play", "Puzzles", "Answers"]);
  expect(pages[first].name).toBe("Puzzles");
  expect(extent).toBe(`1,000 puzzles on ${2 + 167 + 84} pages`);
  expect(textsIn(pages[0].svg)[0]["#text"]).toBe('<b>&"');
});

describe("a link", () => {
  const puzzles = contentsOf(bookWith({ size: 6, killer: true, sections: easy(5) })).puzzles.map(
    ({ puzzle }) => puzzle,
  );
  const linkTo = (book) =>
    ({ order: { kind: "sudoku", book: bookWith(book) }, language: "ja", format: "pdf" }) as const;

  test.each([{ title: "1+1 & #2 100% 数独" }, { puzzles }])("gives its order back whole", async (book) => {
    expect(await readLink(ORDER_KINDS, await writeLink(BOOK_ORDER, linkTo(book)))).toEqual(linkTo(book));
  });

  test("that was cut short says so, and never gives fewer puzzles", async () => {
    const hash = await writeLink(BOOK_ORDER, linkTo({ puzzles }));
    for (let length = hash.indexOf("&puzzles"); length < hash.length - 16; length += 7) {
      expect(await readLink(ORDER_KINDS, hash.slice(0, length))).toMatchObject({ missing: 5 });
    }
    expect(await readLink(ORDER_KINDS, hash.slice(0, 100))).toBe("damaged");
    expect(await readLink(ORDER_KINDS, "")).toBe("absent");
  });
});

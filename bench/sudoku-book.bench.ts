// A PDF's cost beside that of generating its puzzles. Each measure is of a new process, as on the command line.
import { execFileSync } from "node:child_process";
import { readFont } from "../test/support/fonts";
import { generate } from "../src/puzzles/sudoku/engine";
import { LANGUAGES, type Language } from "../src/common/words";
import { bookContentsOf } from "../src/print/book/contents";
import { makeBookFiles } from "../src/print/book/files";
import type { Book } from "../src/print/book/settings";
import { PRINTABLES } from "../src/puzzles/lists/printables";
import { type SudokuBook, bookOfSudokus } from "../src/puzzles/sudoku/print/book";
import { cpuSeconds, peakMegabytes, report, watch } from "./support/measure";

const SHARES = { easy: { easy: 1 }, mixed: { easy: 0.4, medium: 0.4, hard: 0.2 } };

function bookOf(mix: keyof typeof SHARES, count: number): Book {
  const sections = Object.entries(SHARES[mix]).map(([level, share]) => ({ level, count: share * count }));
  return { ...bookOfSudokus({ sections } as SudokuBook), seed: 1 };
}

async function measureHere([work, mix, count, language]: string[]): Promise<object> {
  const book = bookOf(mix as keyof typeof SHARES, Number(count));
  if (work === "generate") {
    const seconds = cpuSeconds(() => {
      for (const { level, count } of book.parts[0].sections)
        for (let seed = 0; seed < count; seed++) generate({ level, seed });
    });
    return { seconds };
  }
  // The files are then made from the puzzles that this has chosen.
  const choosing = await watch(async () => bookContentsOf(PRINTABLES, book));
  const tools = { words: LANGUAGES[language as Language], readFont };
  const { result, seconds } = await watch(() => makeBookFiles(PRINTABLES, book, work as "pdf", tools));
  return {
    seconds,
    choosing: choosing.seconds,
    megabytes: peakMegabytes(),
    bytes: result.files[0].bytes.length,
  };
}

const measure = (...args: (string | number)[]): Record<string, number> =>
  JSON.parse(execFileSync(process.execPath, [__filename, ...args.map(String)], { encoding: "utf8" }));

function main(): void {
  for (const [mix, language] of [
    ["easy", "en"],
    ["easy", "ja"],
    ["mixed", "en"],
  ]) {
    const generating = measure("generate", mix, 1000).seconds;
    const { seconds, choosing, megabytes, bytes } = measure("pdf", mix, 1000, language);
    const name = `1,000 ${mix} (${language})`;
    const ratio = seconds / generating;
    report(
      `${name}, PDF`,
      `${seconds.toFixed(2)} s, ${ratio.toFixed(2)}× their generating (${generating.toFixed(2)} s)`,
      {
        text: "at most 2×",
        met: ratio <= 2,
      },
    );
    report(
      `${name}, with generating, rating and sorting`,
      `${(seconds + choosing).toFixed(2)} s, ${((seconds + choosing) / generating).toFixed(2)}×`,
    );
    report(`${name}, memory`, `${megabytes.toFixed(0)} MB, for a file of ${(bytes / 1e6).toFixed(1)} MB`, {
      text: "300 MB",
      met: megabytes <= 300,
    });
  }
  const counts = [100, 400, 1000];
  const seconds = counts.map((count) => measure("pdf", "easy", count, "en").seconds);
  report(`A PDF of ${counts.join(", ")}`, `${seconds.map((time) => time.toFixed(2)).join(", ")} s`, {
    text: "linear",
    met: counts.every((count, index) => seconds[index] / count <= seconds[0] / counts[0]),
  });
  const workbook = measure("xlsx", "easy", 1000, "en");
  report("1,000 easy, workbook", `${workbook.seconds.toFixed(2)} s, ${workbook.megabytes.toFixed(0)} MB`, {
    text: "300 MB",
    met: workbook.megabytes <= 300,
  });
}

if (process.argv.length > 2)
  void measureHere(process.argv.slice(2)).then((result) => console.log(JSON.stringify(result)));
else main();

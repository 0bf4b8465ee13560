// A week for a class, made and marked. Each measure is of a new process, as on the command line.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { markFiles } from "../src/print/class/marking";
import { countOf } from "../src/print/class/marks";
import { marksFile } from "../src/print/class/marksFile";
import { PRINTABLES } from "../src/puzzles/lists/printables";
import { makePack, worked } from "../test/print/classes";
import { toolsIn } from "../test/print/make";
import { peakMegabytes, report } from "./support/measure";

const [DAYS, PER_DAY] = [5, 2];

async function measureHere([work, folder, pupils]: string[]): Promise<object> {
  const names = readdirSync(folder).map((name) => path.join(folder, name));
  let right = 0;
  if (work === "make") {
    const list = Array.from({ length: Number(pupils) }, (_, place) => `Pupil ${place}`).join("\n");
    const { files } = await makePack(list, {
      kind: { puzzle: "sudoku", size: 9, variant: "" },
      days: DAYS,
      perDay: PER_DAY,
    });
    for (const { name, bytes } of files) writeFileSync(path.join(folder, name), bytes);
  } else if (work === "fill") {
    for (const name of names.filter((name) => name.endsWith(".xlsx")))
      writeFileSync(name, await worked(readFileSync(name), undefined, 9));
  } else {
    const marks = await markFiles(
      PRINTABLES,
      names.map((name) => ({ name, read: async () => readFileSync(name) })),
    );
    await marksFile(toolsIn().words, marks);
    right = countOf(
      marks.pupils.flatMap(({ days }) => days.flat()),
      "right",
    );
  }
  const { user, system } = process.cpuUsage();
  return { seconds: (user + system) / 1e6, megabytes: peakMegabytes(), right };
}

function main(): void {
  const [few, many] = [30, 300].map((pupils) => {
    const folder = mkdtempSync(path.join(tmpdir(), "class-"));
    try {
      const [make, , mark] = ["make", "fill", "mark"].map((work) =>
        JSON.parse(
          execFileSync(process.execPath, [__filename, work, folder, String(pupils)], { encoding: "utf8" }),
        ),
      );
      report(`${pupils} pupils, marked right`, String(mark.right), {
        text: "all",
        met: mark.right === pupils * DAYS * PER_DAY,
      });
      return { make, mark };
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
  for (const [work, most] of [
    ["make", 10],
    ["mark", 5],
  ] as const) {
    const figure = ({ seconds, megabytes }: Record<string, number>): string =>
      `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
    report(`To ${work} 30 pupils by ${DAYS} days`, figure(few[work]), {
      text: `${most} s, 300 MB`,
      met: few[work].seconds < most && few[work].megabytes <= 300,
    });
    report(`To ${work} 300`, figure(many[work]), {
      text: "linear, 300 MB",
      met: many[work].seconds <= 10 * few[work].seconds && many[work].megabytes <= 300,
    });
  }
}

if (process.argv.length > 2)
  void measureHere(process.argv.slice(2)).then((result) => console.log(JSON.stringify(result)));
else main();

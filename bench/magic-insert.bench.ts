// Order 1,000 through the real action and office.js. The workbook is in another process, so the memory is that of
// the add-in, its worker and Node.
import { createHash } from "node:crypto";
import { insertMagicSquare } from "../src/puzzles/magic/actions/insert";
import { type MagicSettings, magicPreferences } from "../src/puzzles/magic/actions/preferences";
import { openExcel } from "./support/excel";
import { dataLines, peakMegabytes, report, watch } from "./support/measure";

const ORDER = 1000;
const ROWS_PER_LOOK = 50;
const MOST_MEGABYTES = 300;
const MOST_PAYLOAD_BYTES = 5e6;

type Workbook = Awaited<ReturnType<typeof openExcel>>;

async function insert(excel: Workbook, name: string, settings: Partial<MagicSettings>): Promise<void> {
  await magicPreferences.change(settings);
  const earlier = await excel.traffic();
  const { result, seconds, longestHoldMs } = await watch(insertMagicSquare);
  if (result.code !== "inserted") throw new Error(result.message);
  const roundTrips = (await excel.traffic()).roundTrips - earlier.roundTrips;
  const megabytes = peakMegabytes();
  report(
    name,
    `${seconds.toFixed(1)} s of CPU, ${roundTrips} round trips, ${megabytes.toFixed(0)} MB at the peak so far`,
    { text: `within ${MOST_MEGABYTES} MB`, met: megabytes <= MOST_MEGABYTES },
  );
  report("  its longest hold on the main thread", `${longestHoldMs.toFixed(0)} ms`);
}

async function md5OfSquare(excel: Workbook): Promise<string> {
  const md5 = createHash("md5");
  for (let row = 1; row <= ORDER; row += ROWS_PER_LOOK) {
    for (const numbers of await excel.values(`A${row}:ALL${row + ROWS_PER_LOOK - 1}`))
      md5.update(`${numbers},`);
  }
  return md5.digest("hex");
}

async function main(): Promise<void> {
  const excel = await openExcel({ profile: "web" });
  report("office.js and the add-in, at rest", `${peakMegabytes().toFixed(0)} MB`);
  await insert(excel, "order 1,000 on an empty sheet", { order: ORDER });
  await insert(excel, "order 1,000 over the first, which is read back", { order: ORDER });

  const md5 = await md5OfSquare(excel);
  const isOctaves = dataLines("magic/octave-magic-md5.txt").includes(`${ORDER} ${md5}`);
  report("MD5 of the cells", md5, { text: "equal to Octave's", met: isOctaves });
  const { largestRequest, largestReply } = await excel.traffic();
  const largest = Math.max(largestRequest, largestReply);
  report("largest request or reply", `${(largest / 1e6).toFixed(2)} MB`, {
    text: "under 5 MB",
    met: largest < MOST_PAYLOAD_BYTES,
  });
  excel.close();
}

void main();

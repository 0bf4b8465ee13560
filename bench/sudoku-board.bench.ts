// How long a key takes to be drawn on the board, while each round trip to the workbook takes 500 ms.
import { createRequire } from "node:module";
import path from "node:path";
import { generatePuzzle, writePuzzle } from "../src/puzzles/sudoku/engine";
import { en } from "../src/common/words/en";
import { report } from "./support/measure";
import { sudokuWords } from "../src/puzzles/sudoku/words";

// Not bundled: the kit finds the checkout by where its own files are.
const load = (file: string) => createRequire(__filename)(path.resolve(file));
const { openPlayground, startPlayground } = load("test/support/browser");

const LATENCY_MS = 500;
const FRAME_MS = 1000 / 60;
const KEYS = 20;

/** In the pane. Lays the page out within each key's event, and notes whether the next frame shows the key. */
function watchKeys() {
  const drawn: boolean[] = [];
  let before: string | null = null;
  const label = () =>
    document.querySelector("[role=gridcell][aria-selected=true]")!.getAttribute("aria-label");
  addEventListener("keydown", () => (before = label()), true);
  addEventListener("keydown", () => {
    document.body.getBoundingClientRect();
    const old = before;
    requestAnimationFrame(() => drawn.push(label() !== old));
  });
  Object.assign(window, { drawn });
}

/** The main thread's CPU time for each key in a trace, in milliseconds and in rising order. */
function keyTimes(trace: string): number[] {
  const events: { name: string; tdur: number; args: { data?: { type?: string } } }[] =
    JSON.parse(trace).traceEvents;
  return events
    .filter(({ name, args }) => name === "EventDispatch" && args.data?.type === "keydown")
    .map(({ tdur }) => tdur / 1000)
    .sort((one, other) => one - other);
}

async function measure(url: string, name: string, recipe: object) {
  const playground = await openPlayground({ url });
  try {
    const { pane, page } = playground;
    const puzzle = generatePuzzle({ level: "medium", seed: 1, ...recipe });
    await playground.ribbon("newSudokuSheet");
    await playground.outcome("new-puzzle");
    const panel = await playground.go("sudoku", "enter");
    await panel.locator("textarea").fill(writePuzzle(puzzle));
    await pane.getByRole("button", { name: sudokuWords(en).pane.paste }).click();
    await playground.outcome("pasted");
    await playground.idle();
    await pane.getByRole("button", { name: "Fill all candidates" }).click();
    await playground.idle();
    await pane.getByRole("gridcell").nth(puzzle.givens.indexOf(0)).click();
    await page.evaluate(`playground.host.switches.latency = ${LATENCY_MS}`);
    const frame = await playground.paneFrame();
    await frame.evaluate(watchKeys);
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    for (let key = 0; key < KEYS; key++) await page.keyboard.press(String((key % 9) + 1), { delay: 120 });
    const times = keyTimes(String(await browser.stopTracing()));
    const [median, slow] = [0.5, 0.9].map((share) => times[Math.floor(share * times.length)]);
    const drawn: number = await frame.evaluate("drawn.filter(Boolean).length");
    report(
      name,
      `median ${median.toFixed(1)} ms of CPU, 90% within ${slow.toFixed(1)} ms; ${drawn} of ${KEYS} keys in the next frame`,
      {
        text: `every key in the next frame, and a median under ${FRAME_MS.toFixed(1)} ms`,
        met: drawn === KEYS && median < FRAME_MS,
      },
    );
  } finally {
    await playground.close();
  }
}

async function main() {
  // A development build has React's own checks in it.
  if (!process.env.PLAYGROUND_DIST) load("scripts/build").buildIfStale();
  process.env.PLAYGROUND_DIST ??= "dist";
  const server = await startPlayground();
  try {
    await measure(server.url, "9×9 killer, all candidates", { killer: true });
    await measure(server.url, "16×16, all candidates", { size: 16 });
  } finally {
    await server.stop();
  }
}

void main();

// How long a key takes to be drawn on the board, while each round trip to the workbook takes 500 ms.
import { createRequire } from "node:module";
import path from "node:path";
import { generatePuzzle, writePuzzle } from "../src/engines/sudoku";
import { en } from "../src/i18n/en";
import { report } from "./support/measure";

// Not bundled: the kit finds the checkout by where its own files are.
const { openPlayground, startPlayground } = createRequire(__filename)(path.resolve("test/support/browser"));

const LATENCY_MS = 500;
const FRAME_MS = 1000 / 60;
const KEYS = 40;

/** In the pane. For each key: the time until the page is laid out with it, and whether the next frame has it. */
function watchKeys() {
  const samples: { ms: number; isDrawn: boolean }[] = [];
  let pressed = { at: 0, label: "" as string | null };
  const label = () =>
    document.querySelector("[role=gridcell][aria-selected=true]")!.getAttribute("aria-label");
  addEventListener("keydown", () => (pressed = { at: performance.now(), label: label() }), true);
  addEventListener("keydown", () => {
    document.body.getBoundingClientRect();
    const ms = performance.now() - pressed.at;
    const before = pressed.label;
    requestAnimationFrame(() => samples.push({ ms, isDrawn: label() !== before }));
  });
  Object.assign(window, { samples });
}

async function measure(url: string, name: string, recipe: object) {
  const playground = await openPlayground({ url });
  try {
    const { pane, page } = playground;
    const puzzle = generatePuzzle({ level: "medium", seed: 1, ...recipe });
    await playground.ribbon("newSudokuSheet");
    await pane.getByRole("button", { name: en.sudoku.pane.pasteTitle }).click();
    await pane.getByRole("textbox").first().fill(writePuzzle(puzzle));
    await pane.getByRole("button", { name: en.sudoku.pane.paste }).click();
    await playground.outcome("pasted");
    await playground.idle();
    await pane.getByRole("button", { name: "Fill all candidates" }).click();
    await playground.idle();
    await page.evaluate(`playground.host.switches.latency = ${LATENCY_MS}`);
    const frame = await playground.paneFrame();
    await frame.evaluate(watchKeys);
    for (let key = 0; key < KEYS; key++) await page.keyboard.press(String((key % 9) + 1), { delay: 120 });
    const samples: { ms: number; isDrawn: boolean }[] = await frame.evaluate("samples");
    const times = samples.map(({ ms }) => ms).sort((one, other) => one - other);
    const [median, slow] = [0.5, 0.9].map((share) => times[Math.floor(share * times.length)]);
    const drawn = samples.filter(({ isDrawn }) => isDrawn).length;
    report(
      name,
      `median ${median.toFixed(1)} ms, 90% within ${slow.toFixed(1)} ms; ${drawn} of ${KEYS} keys in the next frame`,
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
  const server = await startPlayground();
  try {
    await measure(server.url, "9×9 killer, all candidates", { killer: true });
    await measure(server.url, "16×16, all candidates", { size: 16 });
  } finally {
    await server.stop();
  }
}

void main();

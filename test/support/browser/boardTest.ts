import { build } from "esbuild";
import path from "node:path";
import { findChromium } from "../../../scripts/chromium";

const ORIGIN = "http://127.0.0.1/";
const PAGE = `<!doctype html><html lang="en"><title>Board</title><link rel="stylesheet" href="page.css">
<h1 hidden>Board</h1><main style="padding: 12px"></main><script type="module" src="page.js"></script>`;

let bundling: Promise<Map<string, string>> | undefined;

async function bundle() {
  const { outputFiles } = await build({
    entryPoints: {
      page: path.join(__dirname, "sudokuBoard.tsx"),
      worker: path.join(__dirname, "sudokuWorker.ts"),
    },
    define: { "process.env.NODE_ENV": '"production"' },
    ...{ bundle: true, write: false, outdir: "out", format: "esm", jsx: "automatic" },
  });
  return new Map(outputFiles!.map((file) => [path.basename(file.path), file.text]));
}

/** A test on the page of sudokuBoard.tsx. Every request is answered from memory. */
export function boardTest(name: string, body: (page) => Promise<void>) {
  (findChromium() || process.env.CI ? test : test.skip)(name, async () => {
    const files = await (bundling ??= bundle());
    const { page, close } = await (globalThis as any).openTab({ viewport: { width: 900, height: 700 } });
    try {
      await page.context().route("**", (route) => {
        const file = route.request().url().slice(ORIGIN.length).replace("worker/index.ts", "worker.js");
        const type = file.endsWith(".js") ? "javascript" : file.endsWith(".css") ? "css" : "html";
        return route.fulfill({ contentType: `text/${type}; charset=utf-8`, body: files.get(file) ?? PAGE });
      });
      const errors: unknown[] = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(ORIGIN);
      await body(page);
      expect(errors).toEqual([]);
    } finally {
      await close();
    }
  });
}

export const labelsOn = (page): Promise<string[]> =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label")));

/** With the mouse, from the centre of each cell straight to the next. */
export async function dragThrough(page, cells: number[], grid = page.getByRole("grid")) {
  for (const [at, cell] of cells.entries()) {
    const { x, y, width, height } = await grid.getByRole("gridcell").nth(cell).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

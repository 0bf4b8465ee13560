// How long a saved change takes to show under `npm run dev`, by the clock. It edits a copy of the checkout.
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { report } from "./support/measure";

// Not bundled: the kit finds the checkout by where its own files are.
const load = (file: string) => createRequire(__filename)(path.resolve(file));
const { openPlayground } = load("test/support/browser");
const { startServer } = load("test/support/browser/server");

const COPY = path.resolve(".cache/bench/checkout");
const SOURCES = "src playground scripts assets docs/images manifest.xml webpack.config.js tsconfig.json";
const SAVES = 5;
const GOAL_SECONDS = 2;

/** Each addition marks the page that runs it. The playground's page has ten times as much code to start. */
const EDITS = [
  { file: "src/taskpane/Welcome.tsx", inPane: true },
  { file: "src/common/words/en/pane.ts", inPane: true },
  { file: "playground/page/ribbon.ts", inPane: false },
];

function copyCheckout() {
  for (const part of [...SOURCES.split(" "), "package.json", "package-lock.json"]) {
    rmSync(path.join(COPY, part), { recursive: true, force: true });
    cpSync(part, path.join(COPY, part), { recursive: true, preserveTimestamps: true });
  }
  const packages = path.join(COPY, "node_modules");
  if (!existsSync(packages)) symlinkSync(path.resolve("node_modules"), packages, "junction");
}

async function timeSaves(playground, index: number) {
  const { file, inPane } = EDITS[index];
  const source = readFileSync(path.join(COPY, file), "utf8");
  const seconds: number[] = [];
  for (let save = 0; save < SAVES; save++) {
    await playground.ready();
    await sleep(1000);
    const began = performance.now();
    const marking = `globalThis.document?.documentElement.setAttribute("data-saved-${index}", "${save}");`;
    writeFileSync(path.join(COPY, file), `${source}\n${marking}\n`);
    const [where, drawn] = inPane ? [playground.pane, ".pane-welcome"] : [playground.page, "#pane iframe"];
    await where.locator(`[data-saved-${index}="${save}"] ${drawn}`).waitFor();
    seconds.push((performance.now() - began) / 1000);
  }
  seconds.sort((one, other) => one - other);
  const [median, most] = [seconds[SAVES >> 1], seconds[SAVES - 1]];
  const goal = inPane ? GOAL_SECONDS : 10;
  report(file, `median ${median.toFixed(1)} s, at most ${most.toFixed(1)} s`, {
    text: `within ${goal} s`,
    met: median <= goal,
  });
}

async function main() {
  copyCheckout();
  const began = performance.now();
  const server = await startServer([path.join(COPY, "scripts/dev.js")], { PORT: "3179" });
  try {
    report("ready", `${((performance.now() - began) / 1000).toFixed(0)} s, at ${server.url}`, {
      text: "on PORT",
      met: server.url === "http://127.0.0.1:3179/",
    });
    const playground = await openPlayground({ url: server.url });
    try {
      await playground.click("C3");
      await playground.type("kept\n");
      for (const index of EDITS.keys()) await timeSaves(playground, index);
      await playground.ready();
      const [[value]] = await playground.values("C3");
      report("C3 afterwards", value, { text: "the workbook survives", met: value === "kept" });
    } finally {
      await playground.close();
    }
  } finally {
    await server.stop();
  }
}

void main();

// What `cell-puzzles site` writes, under a sub-path, on a phone.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { findChromium } from "../../../scripts/chromium";
import { serveFolder, listenOnLoopback, portOf, routes } from "../../../src/cli/server";
import { scratchFolder } from "./quickBuild";
import { finishedBuild } from "./server";
import { expectAxeClean } from "./axe";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const PATH = "/someone/puzzles/";

/** A site and a browser context of its own. Going offline stops the server, which a service worker cannot get round. */
export function siteTest(name: string, options: object, body: (visit) => Promise<void>) {
  (findChromium() || process.env.CI ? test : test.skip)(name, async () => {
    const { folder: out, remove } = scratchFolder("site");
    const cli = path.join(await finishedBuild(), "lib/cli/main.js");
    execFileSync(process.execPath, [cli, "site", "--url", `https://example.com${PATH}`, "--out", out]);
    const server = createServer(routes(serveFolder(PATH, out)));
    const served: string[] = [];
    server.prependListener("request", (request) => served.push(request.url!));
    await listenOnLoopback(server, 0);
    const origin = `http://127.0.0.1:${portOf(server)}`;
    const hang = () => void server.removeAllListeners("request").on("request", () => undefined);
    const goOffline = () => void server.close().closeAllConnections();
    const { page, close } = await (globalThis as any).openTab({
      ...PHONE,
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    try {
      const context = page.context();
      const faults: string[] = [];
      context.on(
        "request",
        (request) => new URL(request.url()).origin === origin || faults.push(request.url()),
      );
      context.on("weberror", (error) => faults.push(String(error.error())));
      page.setDefaultTimeout(45_000);
      const isKept = (file: string) =>
        page.evaluate(async (name) => {
          while (!navigator.serviceWorker.controller || !(await caches.match(name)))
            await new Promise((resume) => setTimeout(resume, 100));
        }, file);
      await body({ page, out, served, goOffline, hang, isKept, site: origin + PATH });
      expect(faults).toEqual([]);
    } finally {
      await close();
      goOffline();
      remove();
    }
  });
}

export async function expectSound(page) {
  await expectAxeClean(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
}

/** What came before the service worker, which waits for the game. Only a production build has its real size. */
export function expectLight(out: string, served: string[]) {
  if (!process.env.PLAYGROUND_DIST) return;
  const files = [
    ...new Set(
      served
        .slice(
          0,
          served.findIndex((url) => url.includes("offline.js")),
        )
        .map((url) => path.basename(url.split("?")[0])),
    ),
  ].filter((file) => /\.(html|js|css)$/.test(file));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(out, file))).length, 0);
  expect(bytes).toBeLessThan(250_000);
}

export const labels = (page): Promise<string[]> =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

export const press = (page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).tap();

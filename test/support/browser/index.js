/* global window, location */
// The way in for browser tests and screenshot scripts. docs/internals/testing.md introduces it.
const { findChromium, launchChromium } = require("../../../scripts/chromium");
const { Playground } = require("./playground");
const { startPlayground } = require("./server");

/** Outside jest's browser project, as in a benchmark, a page has a browser of its own, with no special flags. */
async function openBrowser(settings) {
  const browser = await launchChromium();
  return { page: await (await browser.newContext(settings)).newPage(), close: () => browser.close() };
}

/** Univer's drawing loop runs in every frame, and repaints the sheet for each change. Tests make do with one a second. */
function drawGridLessOften() {
  if (window !== window.top || location.pathname !== "/") return;
  const { requestAnimationFrame, cancelAnimationFrame } = window;
  const PAUSE_MS = 1000;
  const TIMER_IDS = 1e9;
  let running;
  window.requestAnimationFrame = (draw) => {
    const run = (time) => {
      running = draw;
      draw(time);
      running = undefined;
    };
    return draw === running
      ? TIMER_IDS + setTimeout(() => run(performance.now()), PAUSE_MS)
      : requestAnimationFrame(run);
  };
  window.cancelAnimationFrame = (id) =>
    id > TIMER_IDS ? clearTimeout(id - TIMER_IDS) : cancelAnimationFrame(id);
}

/**
 * Opens an empty workbook, and waits until the add-in has loaded.
 * @param {{ url?: string, lang?: string, host?: "desktop" | "web", theme?: "light" | "dark", pane?: number,
 *   latency?: number, api?: string, install?: "marketplace", touch?: boolean, context?: import("playwright-core").BrowserContextOptions }} options
 */
async function openPlayground({ url = process.env.PLAYGROUND_URL, touch = false, context, ...query } = {}) {
  const { openTab } = globalThis;
  const settings = { viewport: { width: 1440, height: 900 }, hasTouch: touch, ...context };
  const { page, close } = await (openTab ?? openBrowser)(settings, new URL(url).origin);
  try {
    if (openTab) await page.addInitScript(drawGridLessOften);
    const playground = Object.assign(new Playground(page), { close });
    await playground.open(
      `${url}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`,
    );
    return playground;
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * A jest test on a fresh playground: `browserTest(name, [options], async (playground) => …)`.
 * It also fails on any error in the page and any request off the page's origin. With no browser it is skipped.
 */
function browserTest(name, ...rest) {
  const [body, options] = rest.reverse();
  const { expect, test } = globalThis;
  (findChromium() || process.env.CI ? test : test.skip)(name, async () => {
    const playground = await openPlayground(options);
    try {
      await body(playground);
      expect(playground.errors).toEqual([]);
      expect(playground.blockedRequests).toEqual([]);
    } catch (error) {
      await playground.keepEvidence(name);
      throw error;
    } finally {
      await playground.close();
    }
  });
}

module.exports = { browserTest, openPlayground, startPlayground };

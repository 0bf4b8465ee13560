// The way in for browser tests and screenshot scripts. docs/internals/testing.md introduces it.
const { findChromium, launchChromium } = require("../../../scripts/chromium");
const { Playground } = require("./playground");
const { startPlayground } = require("./server");

// A test's page does not live long enough to repay the top compiler. Benchmarks keep the browser as it is.
const FOR_SHORT_LIVES = ["--js-flags=--no-turbofan --min-semi-space-size=64"];

/**
 * Opens an empty workbook in a browser of its own, and waits until the add-in has loaded.
 * @param {{ url?: string, lang?: string, host?: "desktop" | "web", theme?: "light" | "dark", pane?: number,
 *   latency?: number, api?: string, install?: "marketplace", touch?: boolean, context?: import("playwright-core").BrowserContextOptions }} options
 */
async function openPlayground({ url = process.env.PLAYGROUND_URL, touch = false, context, ...query } = {}) {
  const browser = await launchChromium(process.env.JEST_WORKER_ID ? FOR_SHORT_LIVES : []);
  try {
    const settings = { viewport: { width: 1440, height: 900 }, hasTouch: touch, ...context };
    const playground = new Playground(await (await browser.newContext(settings)).newPage());
    await playground.open(
      `${url}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`,
    );
    return playground;
  } catch (error) {
    await browser.close();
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

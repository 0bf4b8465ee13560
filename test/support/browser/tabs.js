// Tabs for tests, in a browser that stays open until this process ends.
const channels = require("node:diagnostics_channel");
const { launchChromium } = require("../../../scripts/chromium");

const FLAGS = [
  // A test's page does not live long enough to repay the top compiler, and a streamed script is parsed anew each time.
  "--js-flags=--no-turbofan --no-script-streaming --no-flush-bytecode --min-semi-space-size=64",
  // A tab joins the process of its site's other tabs, where the scripts are already compiled.
  "--process-per-site",
];

/** The browser must not keep this process alive. Playwright closes it on the way out. */
async function launchInBackground() {
  const children = [];
  const note = ({ process }) => children.push(process);
  channels.subscribe("child_process", note);
  try {
    return await launchChromium(FLAGS);
  } finally {
    channels.unsubscribe("child_process", note);
    for (const child of children) for (const handle of [child, ...child.stdio]) handle?.unref();
  }
}

let launching;
async function sharedBrowser() {
  if (!(await launching)?.isConnected()) launching = launchInBackground();
  return launching;
}

/** By origin, a tab that does nothing but keep its context's cache and process between tests. */
const keepers = new Map();

async function takeKeeper(origin) {
  const kept = keepers.get(origin);
  keepers.delete(origin);
  if (kept && !kept.isClosed()) return kept;
  const keeper = await (await (await sharedBrowser()).newContext()).newPage();
  await keeper.goto(`${origin}/connect.js`);
  return keeper;
}

/** Leaves the context as a new one, but for its cache. */
async function wipe(keeper, origin) {
  const context = keeper.context();
  await Promise.all(context.pages().map((page) => page === keeper || page.close()));
  await context.removeAllListeners();
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await context.setOffline(false);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await keeper.evaluate(() => navigator.clipboard.writeText(""));
  await context.clearPermissions();
  const devtools = await context.newCDPSession(keeper);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await devtools.detach();
}

/**
 * Gives `{ page, close() }`: a blank tab with nothing stored. `settings` are those of Playwright's `newContext`.
 * With the playground's `origin` it starts twice as quickly, unless it has a setting that only a new context can take.
 */
async function openTab(settings, origin) {
  const { viewport, permissions = [], colorScheme, forcedColors, ...others } = settings;
  if (!origin || Object.values(others).some(Boolean)) {
    const context = await (await sharedBrowser()).newContext(settings);
    return { page: await context.newPage(), close: () => context.close() };
  }
  const keeper = await takeKeeper(origin);
  const page = await keeper.context().newPage();
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, forcedColors });
  if (permissions.length > 0) await page.context().grantPermissions(permissions);
  return { page, close: () => wipe(keeper, origin).then(() => void keepers.set(origin, keeper)) };
}

module.exports = { openTab };

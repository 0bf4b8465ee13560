// jest runs this once, and only if a browser test is among those selected.
const { NO_BROWSER, findChromium } = require("../../../scripts/chromium");
const { quickBuild, startPlayground } = require("./server");

module.exports = async (config) => {
  if (!findChromium()) {
    if (process.env.CI) throw new Error(NO_BROWSER);
    return console.warn(`\nSkipping the browser tests. ${NO_BROWSER}`);
  }
  if (process.env.PLAYGROUND_URL) return;
  // The whole suite needs a production build anyway, for its sizes. For a few files a development one is quicker.
  if (!config.testPathPatterns.isSet() && !config.watch && !config.watchAll)
    process.env.PLAYGROUND_DIST ??= await quickBuild("production");
  globalThis.playgroundServer = await startPlayground();
  process.env.PLAYGROUND_URL = globalThis.playgroundServer.url;
};

// Node itself loads Playwright and keeps the browser, so that one of each serves all the files of a jest worker.
const QuickEnvironment = require("../environment");
const { openTab } = require("./tabs");

module.exports = class BrowserEnvironment extends QuickEnvironment {
  async setup() {
    await super.setup();
    this.global.openTab = openTab;
  }
};

// The jest projects that drive a browser, to be spread over the settings that all projects share.
const browser = {
  displayName: "browser",
  testRegex: ["/test/(browser|site|taskpane|ui|puzzles/\\w+/ui)/.*\\.test\\.ts$"],
  testEnvironment: "<rootDir>/test/support/browser/environment.js",
  globalSetup: "<rootDir>/test/support/browser/globalSetup.js",
  globalTeardown: "<rootDir>/test/support/browser/globalTeardown.js",
};

module.exports = { browser };

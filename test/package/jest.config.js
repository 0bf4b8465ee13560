// `npm run test:package`. It is apart from `npm test` because it needs the production build and the npm registry.
require("../../scripts/chromium").findChromium();

module.exports = {
  rootDir: "../..",
  testMatch: ["<rootDir>/test/package/*.test.ts"],
  transform: { "\\.ts$": "@swc/jest" },
  modulePathIgnorePatterns: ["<rootDir>/.cache", "<rootDir>/dist"],
  testTimeout: 120_000,
};

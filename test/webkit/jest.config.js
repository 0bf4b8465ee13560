// `npm run test:webkit`. It is apart from `npm test` because it needs Linux, with WebKitWebDriver and xvfb-run.
module.exports = {
  ...require("../package/jest.config"),
  testMatch: ["<rootDir>/test/webkit/*.test.ts"],
};

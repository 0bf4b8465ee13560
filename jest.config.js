const { availableParallelism } = require("node:os");
const { listPuzzles } = require("./scripts/listPuzzles");
const { browser } = require("./test/support/browser/projects");

listPuzzles();

// For jest's workers. By default they would spend a fifth of their time collecting short-lived objects, on five threads.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 --v8-pool-size=1 ${process.env.NODE_OPTIONS ?? ""}`;

const common = {
  // Its build for Node requires an ES module, which jest cannot do.
  moduleNameMapper: { "^pdfkit$": "<rootDir>/node_modules/pdfkit/js/pdfkit.standalone.js" },
  transform: {
    "\\.tsx?$|node_modules.*\\.m?js$": [
      "@swc/jest",
      {
        jsc: {
          target: "es2022",
          transform: { react: { runtime: "automatic" }, useDefineForClassFields: false },
        },
      },
    ],
  },
  // These come only as ES modules.
  transformIgnorePatterns: ["node_modules/(?!(hucre|p-limit|p-timeout|yocto-queue)/)"],
  testEnvironment: "<rootDir>/test/support/environment.js",
  testEnvironmentOptions: { globalsCleanup: "off" },
  // The environment makes the other globals quick to reach, but cannot declare this one.
  sandboxInjectedGlobals: ["Infinity"],
  setupFilesAfterEnv: ["<rootDir>/test/support/setup.ts"],
  modulePathIgnorePatterns: ["<rootDir>/.cache", "<rootDir>/dist"],
};

const OFFICE =
  "/test/(playground|excel|commands|functions|common/worker|game/sheet|puzzles/\\w+/(actions|functions))/.*\\.test\\.ts$";

module.exports = {
  testTimeout: 120_000,
  // Half of the time goes in waiting, so even two cores can run four files at once.
  maxWorkers: Math.max(4, availableParallelism() >> 1),
  workerIdleMemoryLimit: "1.5GB",
  testSequencer: "<rootDir>/test/support/sequencer.js",
  projects: [
    {
      ...common,
      displayName: "unit",
      testMatch: ["<rootDir>/test/**/*.test.ts"],
      // Whatever no other project takes, so that a new folder is never left out.
      testPathIgnorePatterns: [OFFICE, ...browser.testRegex, "/test/(package|webkit)/"],
    },
    {
      ...common,
      displayName: "office",
      testRegex: [OFFICE],
      testEnvironment: "<rootDir>/test/support/office/environment.js",
      moduleNameMapper: {
        ...common.moduleNameMapper,
        "^\\./spawn$": "<rootDir>/test/support/spawnWorker.ts",
      },
    },
    { ...common, ...browser },
  ],
};

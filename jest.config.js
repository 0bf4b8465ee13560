const { availableParallelism } = require("node:os");
const { browser } = require("./test/support/browser/projects");

const common = {
  // Its build for Node requires an ES module, which jest cannot do.
  moduleNameMapper: { "^pdfkit$": "<rootDir>/node_modules/pdfkit/js/pdfkit.standalone.js" },
  transform: {
    "\\.tsx?$|node_modules.*\\.js$": [
      "ts-jest",
      { tsconfig: { module: "commonjs", moduleResolution: "node10", allowJs: true } },
    ],
  },
  // These come only as ES modules.
  transformIgnorePatterns: ["node_modules/(?!(p-limit|p-timeout|yocto-queue)/)"],
  // A global is slow to reach from inside jest's sandbox, and the engines use Math in their inner loops.
  sandboxInjectedGlobals: ["Math"],
  setupFilesAfterEnv: ["<rootDir>/test/support/setup.ts"],
  modulePathIgnorePatterns: ["<rootDir>/.cache", "<rootDir>/dist"],
};

module.exports = {
  testTimeout: 120_000,
  // Much of the time goes in waiting, so even two cores can run two files at once.
  maxWorkers: Math.max(2, availableParallelism() >> 1),
  workerIdleMemoryLimit: "1GB",
  projects: [
    {
      ...common,
      displayName: "unit",
      testMatch: [
        "<rootDir>/test/{engines,i18n,device,sheet,files,boards,cli,manifest,scripts}/**/*.test.ts",
      ],
    },
    {
      ...common,
      displayName: "office",
      testMatch: ["<rootDir>/test/{playground,excel,worker,actions,commands,functions}/**/*.test.ts"],
      testEnvironment: "<rootDir>/test/support/office/environment.js",
      testEnvironmentOptions: { globalsCleanup: "off" },
      moduleNameMapper: {
        ...common.moduleNameMapper,
        "^\\./spawn$": "<rootDir>/test/support/spawnWorker.ts",
      },
    },
    { ...common, ...browser },
  ],
};

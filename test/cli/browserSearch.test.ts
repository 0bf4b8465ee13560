import { spawnSync } from "node:child_process";

const setUp = `require(${JSON.stringify(require.resolve("../support/browser/globalSetup"))})();`;
const run = (env: object) =>
  spawnSync(process.execPath, ["--eval", setUp], { env: { ...process.env, ...env }, encoding: "utf8" });

test("CHROME_PATH must name a file", () => {
  expect(run({ CHROME_PATH: "no-such-browser" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/names no file/),
  });
});

test("with no browser, the browser tests say that they are skipped, and in CI they fail", () => {
  expect(run({ CHROME_PATH: "", CI: "" })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Skipping.*Found no Chrome/),
  });
  expect(run({ CHROME_PATH: "", CI: "true" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Found no Chrome/),
  });
});

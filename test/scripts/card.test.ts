// The owner's design card names these. To drop one is a fault, even if nothing else seems to need it.
import { existsSync, readFileSync } from "node:fs";
import { dependencies, devDependencies, scripts } from "../../package.json";

const read = (file: string) => readFileSync(file, "utf8");

test.each([
  "package.json",
  "tsconfig.json",
  "manifest.xml",
  "webpack.config.js",
  "src",
  "assets",
  "test",
  "README.md",
])("%s is at the top level", (name) => expect(existsSync(name)).toBe(true));

test.each([
  ["@microsoft/office-js", "src/cli/playground.ts", 'require.resolve("@microsoft/office-js/'],
  ["office-addin-debugging", "scripts/debugging.js", 'require("office-addin-debugging")'],
  ["webpack", "scripts/build.js", "node_modules/webpack/bin/"],
  ["ts-loader", "webpack.config.js", 'loader: "ts-loader"'],
  ["jest", "package.json", "node_modules/jest/bin/"],
])("%s is listed, and %s uses it", (name, file, use) => {
  expect(Object.keys({ ...dependencies, ...devDependencies })).toContain(name);
  expect(read(file)).toContain(use);
});

test("no other loader compiles the add-in", () => {
  expect(read("webpack.config.js").match(/loader: "[^"]+"/g)).toEqual(['loader: "ts-loader"']);
});

test("the scripts of Microsoft's template are there", () => {
  const template = ["build", "build:dev", "dev-server", "lint", "start", "stop", "validate", "watch"];
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(template));
});

test("the lock file names no registry", () => {
  expect(read("package-lock.json")).not.toContain('"resolved"');
});

// jest's sandbox cannot load Univer's ESM-only dependencies, so Node itself loads the host, once for each process.
const path = require("node:path");
const { compileFunction } = require("node:vm");
const { buildSync } = require("esbuild");
const QuickEnvironment = require("../environment");
const { addInScript } = require("./addIn");

let outside;
const keptWorkers = { idle: [] };

function loadOutside() {
  const entry = path.join(__dirname, "outside.ts");
  const options = { bundle: true, write: false, platform: "node", packages: "external" };
  const [{ text }] = buildSync({ entryPoints: [entry], ...options }).outputFiles;
  const loaded = { exports: {} };
  compileFunction(text, ["module", "require"], { filename: "host-bundle.js" })(loaded, require);
  return loaded.exports;
}

module.exports = class OfficeEnvironment extends QuickEnvironment {
  async setup() {
    await super.setup();
    this.global.outsideSandbox = outside ??= loadOutside();
    this.global.newAddInModules = (await addInScript()).runInContext(this.context);
    this.global.keptWorkers = keptWorkers;
  }
};

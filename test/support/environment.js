// jest's Node environment, without two costs that made up much of a run.
const vm = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");

// Those that no test or fake clock replaces.
const BUILT_INS = `Array, ArrayBuffer, BigInt, Boolean, DataView, Error, Float32Array, Float64Array, Int8Array, Int16Array,
  Int32Array, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, Uint8Array, Uint16Array,
  Uint32Array, WeakMap, WeakSet, isFinite, isNaN, parseFloat, parseInt`;

// After `jest.resetModules()`, which starts each test of the add-in, jest would compile every module again.
const compiledIn = new WeakMap();
const { compileFunction } = vm;
vm.compileFunction = (code, parameters, options) => {
  const compiled = compiledIn.get(options?.parsingContext);
  if (!compiled) return compileFunction(code, parameters, options);
  if (compiled.get(options.filename)?.code !== code)
    compiled.set(options.filename, { code, run: compileFunction(code, parameters, options) });
  return compiled.get(options.filename).run;
};

module.exports = class QuickEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    // Each read of a global goes through the sandbox's proxy, which inner loops feel. A variable does not.
    vm.runInContext(`let { ${BUILT_INS} } = globalThis;`, this.context);
    compiledIn.set(this.context, new Map());
    // fontkit is ESM-only, so the sandbox cannot load it.
    this.global.openFont = (file) => require("fontkit").openSync(file);
  }

  async teardown() {
    compiledIn.delete(this.context);
    await super.teardown();
  }
};

// jest's Node environment, without two costs that made up much of a run.
const vm = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");

// Those that no test or fake clock replaces.
const BUILT_INS = `Array, ArrayBuffer, BigInt, Boolean, DataView, Error, Float32Array, Float64Array, Int8Array, Int16Array,
  Int32Array, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, Uint8Array, Uint16Array,
  Uint32Array, WeakMap, WeakSet, isFinite, isNaN, parseFloat, parseInt`;

// jest would compile every module again for each file. Unlike a function, a script can run in any sandbox, and it
// keeps what has been compiled so far.
const scripts = new Map();
const { compileFunction } = vm;
vm.compileFunction = (code, parameters, options) => {
  if (!options?.parsingContext) return compileFunction(code, parameters, options);
  const { filename, parsingContext } = options;
  if (scripts.get(filename)?.code !== code) {
    const head = `(function (${parameters}) {`;
    const source = `${head}${code.replace(/^#!/, "//")}\n})`;
    scripts.set(filename, { code, script: new vm.Script(source, { filename, columnOffset: -head.length }) });
  }
  return scripts.get(filename).script.runInContext(parsingContext);
};

module.exports = class QuickEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    // Each read of a global goes through the sandbox's proxy, which inner loops feel. A variable does not.
    vm.runInContext(`let { ${BUILT_INS} } = globalThis;`, this.context);
    // fontkit is ESM-only, so the sandbox cannot load it.
    this.global.openFont = (file) => require("fontkit").openSync(file);
  }
};

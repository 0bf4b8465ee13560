// The add-in as one script. Each test starts it afresh, and jest would take longer to load its modules than to run the test.
const { mkdirSync, readdirSync, statSync } = require("node:fs");
const path = require("node:path");
const { Script } = require("node:vm");
const { build } = require("esbuild");
const writeFile = require("write-file-atomic");
const { fromRoot } = require("../../../scripts/tools");

const BUNDLE = fromRoot(".cache/add-in.js");
// Programs of their own, and what needs a page.
const LEFT_OUT =
  /^(addin|commands\/message|common\/worker\/spawn|worker\/.*)\.ts$|^(puzzles\/\w+\/)?(cli|jobs|picture|site|ui|pane)[/.]|\.d\.ts$/;

/** Exports a function for each module that a test can load, by its path from src/. */
function entry() {
  const names = readdirSync(fromRoot("src"), { recursive: true })
    .map((file) => file.replaceAll(path.sep, "/"))
    .filter((file) => file.endsWith(".ts") && !LEFT_OUT.test(file))
    .map((file) => file.replace(/(\/index)?\.ts$/, ""));
  const lines = [...names, "../test/support/toyPuzzle"].map(
    (name) => `"${name}": () => require("./${name}"),`,
  );
  return { contents: `module.exports = {${lines.join("\n")}};`, resolveDir: fromRoot("src") };
}

const leftToJest = {
  name: "left-to-jest",
  setup({ onResolve }) {
    const external = (file) => ({ path: file, external: true });
    onResolve({ filter: /^\.\/spawn$/ }, () => external(fromRoot("test/support/spawnWorker")));
    onResolve({ filter: /^\.\/pane$/ }, ({ kind, resolveDir }) =>
      kind === "dynamic-import" ? external(path.join(resolveDir, "pane")) : undefined,
    );
  },
};

async function bundle() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: fromRoot(),
    stdin: entry(),
    outfile: BUNDLE,
    bundle: true,
    write: false,
    metafile: true,
    sourcemap: "linked",
    sourcesContent: false,
    platform: "node",
    supported: { "dynamic-import": false },
    external: ["pdfkit", "sharp"],
    banner: {
      js: "(function (require, { setTimeout, setInterval, clearTimeout, clearInterval }, module = {}) {",
    },
    footer: { js: "return module.exports; })" },
    plugins: [leftToJest],
  });
  mkdirSync(path.dirname(BUNDLE), { recursive: true });
  // Where jest looks for the source map when it prints a stack.
  await Promise.all(outputFiles.map(({ path, text }) => writeFile(path, text, { fsync: false })));
  const script = new Script(outputFiles.find(({ path }) => path === BUNDLE).text, { filename: BUNDLE });
  return {
    script,
    inputs: Object.keys(metafile.inputs).filter((file) => /^(src|test)\/.*\.tsx?$/.test(file)),
  };
}

let latest;

/** A script that gives a function, which takes `require` and the timers, and starts a new set of the add-in's modules. */
async function addInScript() {
  const now = Date.now();
  // In watch mode this process outlives a change.
  const isChanged = (file) => !(statSync(fromRoot(file), { throwIfNoEntry: false })?.mtimeMs < latest.at);
  if (!latest || latest.inputs.some(isChanged)) latest = { ...(await bundle()), at: now };
  return latest.script;
}

module.exports = { addInScript };

// The JSON files that the manifest names, made from the puzzles' specs. These are patterns for webpack's CopyPlugin.
const { build } = require("esbuild");
const { fromRoot } = require("./tools");

const SOURCE = "src/officeFiles.ts";

// The specs load their code with `import()`, and none of it is needed here.
const withoutLazyCode = {
  name: "without-lazy-code",
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined)),
};

async function makeFiles() {
  const { outputFiles } = await build({
    entryPoints: [fromRoot(SOURCE)],
    bundle: true,
    format: "cjs",
    write: false,
    plugins: [withoutLazyCode],
  });
  const bundle = {};
  new Function("module", outputFiles[0].text)(bundle);
  return bundle.exports.OFFICE_FILES;
}

// A build asks for all three at once.
let making;
async function contentsOf(name) {
  making ??= makeFiles().finally(() => (making = undefined));
  return JSON.stringify((await making)[name], null, 2);
}

const officeFiles = ["functions.json", "functions.ja.json", "shortcuts.json"].map((name) => ({
  from: SOURCE,
  to: name,
  transform: () => contentsOf(name),
}));

module.exports = { officeFiles };

// The library as ES modules, one for each source file, so that a bundler leaves out those that a program never reaches.
const { writeFileSync } = require("node:fs");
const path = require("node:path");
const { build } = require("esbuild");
const { fromRoot } = require("./tools");

const asSource = (file) => file.replace("./dist/esm/", "src/").replace(/\.js$/, ".ts");

/** Leaves each import as an import, by the full name that an ES module needs. */
const fullNames = {
  name: "full-names",
  setup: ({ onResolve, resolve }) =>
    onResolve({ filter: /^\./ }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (pluginData || kind === "entry-point") return undefined;
      const found = await resolve(name, { kind, resolveDir, pluginData: true });
      const relative = path
        .relative(resolveDir, found.path)
        .replaceAll(path.sep, "/")
        .replace(/\.ts$/, ".js");
      return { path: relative.startsWith("../") ? relative : `./${relative}`, external: true };
    }),
};

/** Writes all that the `module` entries of package.json's exports reach. */
async function buildEsModules(outdir) {
  const options = {
    absWorkingDir: fromRoot(),
    bundle: true,
    format: "esm",
    target: "es2021",
    packages: "external",
    charset: "utf8",
    outbase: "src",
    outdir,
    logLevel: "error",
  };
  const entryPoints = Object.values(require("../package.json").exports).flatMap(({ module }) =>
    module ? asSource(module) : [],
  );
  const { metafile } = await build({ ...options, entryPoints, write: false, metafile: true });
  await build({ ...options, entryPoints: Object.keys(metafile.inputs), plugins: [fullNames] });
  // Not in the project's own package.json, where webpack would take it to be true of the add-in.
  writeFileSync(path.join(outdir, "package.json"), JSON.stringify({ type: "module", sideEffects: false }));
}

module.exports = { buildEsModules };

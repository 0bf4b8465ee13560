// `npm run build`: dist/addin (webpack), dist/playground and dist/esm (esbuild), and dist/lib (tsc: engines and command line).
const { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { buildEsModules } = require("./esModules");
const { esbuildLicences } = require("./licences");
const { listPuzzles } = require("./listPuzzles");
const { command, fingerprint, fromRoot, installPackages, runNode, startNode } = require("./tools");

const CLI = "dist/lib/cli/main.js";
const PLAYGROUND = "playground";
const WEBPACK = "node_modules/webpack/bin/webpack.js";
const BUILT_ENTRY = "dist/addin/addin.js";
const STAMP = fromRoot("dist/built-from");
const INPUTS = [
  "src",
  PLAYGROUND,
  "assets",
  "docs/images",
  "scripts",
  "manifest.xml",
  "package-lock.json",
  "webpack.config.js",
  "tsconfig.json",
  "tsconfig.lib.json",
];

const failIf = (status, what) => {
  if (status !== 0) throw new Error(`The ${what} did not build.`);
};

/** The arguments of `runNode` or `startNode`. */
function webpackRun(dist, mode) {
  const args = ["--mode", mode, "--output-path", path.join(dist, "addin"), "--stats", "errors-warnings"];
  // jest sets NODE_ENV to "test", which must not reach the bundle's tools.
  const env = { ...process.env, NODE_ENV: mode };
  return [WEBPACK, mode === "development" ? [...args, "--env", "noMaps"] : args, { env }];
}

const buildAddIn = (dist, mode) => failIf(runNode(...webpackRun(dist, mode)), "add-in");

// For esbuild, not webpack: its production build of Univer takes a minute, and then draws no grid.
const pageOptions = (dist) => ({
  absWorkingDir: fromRoot(),
  entryPoints: ["index.html", "main.ts", "connect.ts"].map((file) => fromRoot(PLAYGROUND, "page", file)),
  outdir: path.join(dist, "playground"),
  loader: { ".html": "copy" },
  bundle: true,
  minify: true,
  // Univer has 5 MB of hyphenation tables that a sheet never loads.
  splitting: true,
  format: "esm",
  chunkNames: "chunks/[name]-[hash]",
  target: "es2022",
  define: { "process.env.NODE_ENV": '"production"' },
  logLevel: "error",
});

const buildPage = (dist) => require("esbuild").build({ ...pageOptions(dist), plugins: [esbuildLicences()] });

/** Makes a source file ready for Node without waiting for tsc. `outfile` must be within the project. */
function bundleForNode(source, outfile) {
  require("esbuild").buildSync({
    entryPoints: [fromRoot(source)],
    outfile,
    bundle: true,
    platform: "node",
    packages: "external",
    logLevel: "error",
  });
  return outfile;
}

// With what was built, since `npm run build:dev` writes there too.
const stampFor = (inputs) => `${inputs} ${fingerprint([BUILT_ENTRY])}`;

async function build() {
  installPackages();
  const dist = fromRoot("dist");
  // Not on standard output, where `npm pack` prints the name of its file.
  console.error("Building…");
  listPuzzles();
  const inputs = fingerprint(INPUTS);
  rmSync(dist, { recursive: true, force: true });
  const [addIn, library] = await Promise.all([
    startNode(...webpackRun(dist, "production")),
    // `npm run typecheck` checks the types.
    startNode("node_modules/typescript/bin/tsc", ["--project", "tsconfig.lib.json", "--noCheck"]),
    buildPage(dist),
    buildEsModules(path.join(dist, "esm")),
  ]);
  failIf(addIn, "add-in");
  failIf(library, "library");
  chmodSync(fromRoot(CLI), 0o755);
  writeFileSync(STAMP, stampFor(inputs));
}

/** Builds unless the last build ran to its end, on the same files as there are now. */
async function buildIfStale() {
  installPackages();
  const isBuilt = existsSync(STAMP) && existsSync(fromRoot(BUILT_ENTRY));
  if (!isBuilt || readFileSync(STAMP, "utf8") !== stampFor(fingerprint(INPUTS))) await build();
}

if (require.main === module) command(process.argv.includes("--if-stale") ? buildIfStale : build);

module.exports = {
  CLI,
  PLAYGROUND,
  WEBPACK,
  buildAddIn,
  buildIfStale,
  buildPage,
  bundleForNode,
  pageOptions,
};

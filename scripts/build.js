// `npm run build`: dist/addin (webpack), dist/playground (esbuild), and dist/lib (tsc: engines and command line).
const { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { esbuildLicences } = require("./licences");
const { command, fingerprint, fromRoot, installPackages, runNode } = require("./tools");

const CLI = "dist/lib/cli/main.js";
const STAMP = fromRoot("dist/built-from");
const INPUTS = [
  "src",
  "assets",
  "docs/images",
  "scripts",
  "manifest.xml",
  "package-lock.json",
  "webpack.config.js",
  "tsconfig.json",
  "tsconfig.lib.json",
];

function buildAddIn(dist, mode) {
  const args = ["--mode", mode, "--output-path", path.join(dist, "addin"), "--stats", "errors-warnings"];
  if (mode === "development") args.push("--no-devtool");
  // jest sets NODE_ENV to "test", which must not reach the bundle's tools.
  const env = { ...process.env, NODE_ENV: mode };
  if (runNode("node_modules/webpack/bin/webpack.js", args, { env }) !== 0) {
    throw new Error("The add-in did not build.");
  }
}

// Not webpack: its production build of Univer takes a minute, and then draws no grid.
async function buildPage(dist) {
  const outdir = path.join(dist, "playground");
  await require("esbuild").build({
    absWorkingDir: fromRoot(),
    entryPoints: ["index.html", "main.ts", "connect.ts"].map((file) => fromRoot("src/playground/page", file)),
    outdir,
    loader: { ".html": "copy" },
    bundle: true,
    minify: true,
    // Univer has 5 MB of hyphenation tables that a sheet never loads.
    splitting: true,
    format: "esm",
    chunkNames: "chunks/[name]-[hash]",
    plugins: [esbuildLicences()],
    target: "es2022",
    define: { "process.env.NODE_ENV": '"production"' },
    logLevel: "error",
  });
}

function buildLibrary() {
  if (runNode("node_modules/typescript/bin/tsc", ["--project", "tsconfig.lib.json"]) !== 0) {
    throw new Error("The library did not build.");
  }
  chmodSync(fromRoot(CLI), 0o755);
}

async function build() {
  installPackages();
  const dist = fromRoot("dist");
  // Not on standard output, where `npm pack` prints the name of its file.
  console.error("Building…");
  const inputs = fingerprint(INPUTS);
  rmSync(dist, { recursive: true, force: true });
  buildAddIn(dist, "production");
  await buildPage(dist);
  buildLibrary();
  writeFileSync(STAMP, inputs);
}

/** Builds unless the last build ran to its end, on the same files as there are now. */
async function buildIfStale() {
  installPackages();
  if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== fingerprint(INPUTS)) await build();
}

if (require.main === module) command(process.argv.includes("--if-stale") ? buildIfStale : build);

module.exports = { CLI, buildAddIn, buildIfStale, buildPage };

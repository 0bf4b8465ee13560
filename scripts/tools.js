// What the npm commands share. It needs no package, because on a fresh clone it is what installs them.
const { spawn, spawnSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const { once } = require("node:events");
const { existsSync, readdirSync, readFileSync, statSync } = require("node:fs");
const path = require("node:path");

const ROOT = path.resolve(__dirname, "..");
const fromRoot = (...parts) => path.resolve(ROOT, ...parts);
const readJson = (file) => JSON.parse(readFileSync(fromRoot(file), "utf8"));

/** A short hash of the names and contents of these files and folders of the project. */
function fingerprint(paths) {
  const hash = createHash("sha256");
  function add(file) {
    if (statSync(fromRoot(file)).isFile()) return hash.update(file).update(readFileSync(fromRoot(file)));
    for (const name of readdirSync(fromRoot(file)).sort()) add(`${file}/${name}`);
  }
  paths.forEach(add);
  return hash.digest("hex").slice(0, 16);
}

/** Runs a script with this Node, which needs no shell on any system. Gives its exit code. */
const runNode = (script, args = [], options = {}) =>
  spawnSync(process.execPath, [fromRoot(script), ...args], { cwd: ROOT, stdio: "inherit", ...options })
    .status ?? 1;

/** The same, without blocking. */
async function startNode(script, args = [], options = {}) {
  const child = spawn(process.execPath, [fromRoot(script), ...args], {
    cwd: ROOT,
    stdio: "inherit",
    ...options,
  });
  return (await once(child, "close"))[0] ?? 1;
}

function packagesAreInstalled() {
  // npm writes this file last, so an install that was cut short lacks it.
  if (!existsSync(fromRoot("node_modules/.package-lock.json"))) return false;
  const { dependencies, devDependencies } = readJson("package.json");
  const locked = readJson("package-lock.json").packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = `node_modules/${name}/package.json`;
    return (
      existsSync(fromRoot(installed)) &&
      readJson(installed).version === locked[`node_modules/${name}`]?.version
    );
  });
}

function installPackages() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Cell Puzzles needs Node 20.19 or later, and this is ${process.version}.`);
  }
  if (packagesAreInstalled()) return;
  console.log("Installing the npm packages…");
  // The last two flags undo what `npm install --global <git URL>` passes down to its `prepare` step.
  const flags = "--no-save --include=dev --ignore-scripts --no-audit --no-fund --global=false --prefix=.";
  // On Windows npm is a .cmd file, which only a shell can start.
  const { status } = spawnSync(`npm install ${flags}`, { cwd: ROOT, stdio: "inherit", shell: true });
  if (status !== 0) throw new Error("The npm packages could not be installed.");
}

/** Runs a command's body, which may give an exit code. A failure is one line, not a stack. */
async function command(body) {
  try {
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}

module.exports = { command, fingerprint, fromRoot, installPackages, runNode, startNode };

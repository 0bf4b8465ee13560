const { spawn } = require("node:child_process");
const { once } = require("node:events");
const path = require("node:path");
const { buildAddIn } = require("../../../scripts/build");
const { fromRoot } = require("../../../scripts/tools");
const { bundleCli, copyPage, scratchFolder } = require("./quickBuild");

/** Runs Node with these arguments until it prints an address. Gives `{ url, output(), stop() }`. */
function startServer(args, env = {}) {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, PORT: "0", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "close");
  const kill = () => child.kill();
  process.once("exit", kill);
  async function stop() {
    process.off("exit", kill);
    kill();
    await ended;
  }
  let output = "";
  return new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      output += chunk;
      const url = /ready at (\S+)\s[^]*Ctrl\+C/.exec(output)?.[1];
      if (url) resolve({ url, output: () => output, stop });
    });
    ended.then(() => reject(new Error(`${args.join(" ")} ended before it was ready.`)));
  });
}

/** A build in a folder of its own, which goes when this process ends. */
async function quickBuild(mode = "development") {
  const { folder, remove } = scratchFolder("browser");
  process.once("exit", remove);
  buildAddIn(folder, mode);
  await copyPage(folder);
  bundleCli(folder);
  return folder;
}

/**
 * The folder of the build under test. It is of the source as it is now, made once for a process and its children,
 * unless PLAYGROUND_DIST names a finished build such as `dist`.
 */
async function finishedBuild() {
  const { PLAYGROUND_DIST } = process.env;
  if (PLAYGROUND_DIST) return fromRoot(PLAYGROUND_DIST);
  return (process.env.PLAYGROUND_QUICK_BUILD ??= await quickBuild());
}

/** Serves the playground on a free port, and gives `{ url, stop() }`. */
async function startPlayground() {
  return startServer([path.join(await finishedBuild(), "lib/cli/main.js"), "playground", "--no-open"]);
}

module.exports = { finishedBuild, quickBuild, startPlayground, startServer };

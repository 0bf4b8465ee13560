// What `npm start` and `npm stop` do with desktop Excel.
const { spawn } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { fromRoot } = require("./tools");

const START_PATIENCE_MS = 60_000;
const STOP_PATIENCE_MS = 3_000;

const CHECKOUT = { manifest: fromRoot("manifest.xml"), folder: fromRoot(".cache/sideload") };

function isRunning(pid) {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function stopServer(folder) {
  const lease = path.join(folder, "lease");
  if (!fs.existsSync(lease)) return;
  const pid = Number(fs.readFileSync(lease, "utf8"));
  fs.rmSync(lease);
  const deadline = Date.now() + STOP_PATIENCE_MS;
  while (isRunning(pid) && Date.now() < deadline) await sleep(50);
}

/** Runs Node with `args` in the background. Resolves once it serves, and rejects with its own words if it ends. */
async function startServer(args, folder) {
  await stopServer(folder);
  fs.mkdirSync(folder, { recursive: true });
  const [lease, log] = ["lease", "server.log"].map((name) => path.join(folder, name));
  const output = fs.openSync(log, "w");
  const server = spawn(process.execPath, ["--require", require.resolve("./lease"), ...args], {
    env: { ...process.env, CELL_PUZZLES_LEASE: lease },
    stdio: ["ignore", output, output],
    detached: true,
    windowsHide: true,
  });
  fs.closeSync(output);
  fs.writeFileSync(lease, String(server.pid));
  server.unref();
  const said = () => fs.readFileSync(log, "utf8").trim();
  const deadline = Date.now() + START_PATIENCE_MS;
  while (!said().includes("is ready at")) {
    if (server.exitCode !== null || Date.now() > deadline)
      throw new Error(`The add-in's server did not start: ${said()}`);
    await sleep(50);
  }
}

/** Serves the add-in with `serverArgs`, registers it and opens Excel. If any of that fails, nothing is left behind. */
async function sideload(excel, serverArgs, checkout = CHECKOUT) {
  try {
    await startServer(serverArgs, checkout.folder);
    excel.register(checkout.manifest);
    if (!excel.open()) throw new Error("Excel did not start.");
  } catch (error) {
    await stopSideloading(excel, checkout);
    throw error;
  }
}

async function stopSideloading(excel, { manifest, folder } = CHECKOUT) {
  excel.unregister(manifest);
  await stopServer(folder);
}

module.exports = { sideload, stopSideloading };

// What `npm start` and `npm stop` do with desktop Excel.
const { spawn, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { fromRoot } = require("./tools");

const START_PATIENCE_MS = 300_000;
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
  const [lease, log] = ["lease", "server.log"].map((name) => path.join(folder, name));
  const output = fs.openSync(log, "w");
  const server = spawn(process.execPath, ["--require", require.resolve("./lease"), ...args], {
    cwd: fromRoot(),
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

function runDebugging(action, { manifest, folder, env = process.env }) {
  // On a Mac, stopping deletes any sideloaded file of the manifest's name, and most are called manifest.xml.
  const copy = path.join(folder, "cell-puzzles.xml");
  fs.mkdirSync(folder, { recursive: true });
  fs.copyFileSync(manifest, copy);
  // Stopping also ends whichever process any project last noted in the temporary folder, or in this variable.
  const apart = { TMPDIR: folder, TEMP: folder, TMP: folder, OfficeAddinDevServerProcessId: "" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [require.resolve("./debugging"), action, copy],
    {
      env: action === "stop" ? { ...env, ...apart } : env,
      encoding: "utf8",
    },
  );
  // A failure to remove the manifest is only printed.
  const failure = status === 0 ? /^Unable to unregister.*/m.exec(stdout)?.[0] : stderr.trim();
  if (failure !== undefined) throw new Error(failure);
}

/** Serves the add-in with `serverArgs`, and opens it in Excel. If either fails, nothing is left behind. */
async function sideload(serverArgs, { debug = false, ...checkout } = {}) {
  checkout = { ...CHECKOUT, ...checkout };
  // On a Mac, what an earlier start left would be in the way.
  await stopSideloading(checkout);
  try {
    await startServer(serverArgs, checkout.folder);
    runDebugging(debug ? "debug" : "start", checkout);
  } catch (error) {
    await stopSideloading(checkout).catch(() => undefined);
    throw error;
  }
}

async function stopSideloading(checkout = CHECKOUT) {
  await stopServer(checkout.folder);
  runDebugging("stop", checkout);
}

module.exports = { sideload, stopSideloading };

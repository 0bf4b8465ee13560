// A real WebKit, the engine of a Mac's pane, that can reach one server and no other.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { createServer } = require("node:http");
const { Capabilities, WebDriver } = require("selenium-webdriver");
const { Executor, HttpClient } = require("selenium-webdriver/http");
const { waitForServer } = require("selenium-webdriver/http/util");
const { findFreePort } = require("selenium-webdriver/net/portprober");

const LOOPBACK = "127.0.0.1";
const STARTING_MS = 30_000;

/** A proxy that passes nothing on, and lists what it was asked for. */
async function startDeadEnd() {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(403).end();
  });
  server.on("connect", ({ url }, socket) => {
    requests.push(url);
    socket.destroy();
  });
  await once(server.listen(0, LOOPBACK), "listening");
  return { requests, host: `${LOOPBACK}:${server.address().port}`, stop: () => server.close() };
}

/** Gives `{ driver, proxy, stop() }`. Every request that is not for the host and port of `url` ends at `proxy`. */
async function startWebKit(url) {
  const proxy = await startDeadEnd();
  const port = await findFreePort(LOOPBACK);
  // A process group of its own, so that the display and the browser end with it.
  const child = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1440x1000x24", "WebKitWebDriver", `--host=${LOOPBACK}`, `--port=${port}`],
    { detached: true, stdio: "ignore" },
  );
  let driver;
  async function stop() {
    await driver?.quit().catch(() => undefined);
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    proxy.stop();
  }
  try {
    await once(child, "spawn");
    const address = `http://${LOOPBACK}:${port}`;
    await waitForServer(address, STARTING_MS);
    const capabilities = new Capabilities().setProxy({
      proxyType: "manual",
      httpProxy: proxy.host,
      sslProxy: proxy.host,
      noProxy: [new URL(url).host],
    });
    driver = WebDriver.createSession(new Executor(new HttpClient(address)), capabilities);
    await driver.manage().window().setRect({ width: 1440, height: 1000 });
    return { driver, proxy, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

module.exports = { startWebKit };

import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { createCA, createCert } from "mkcert";
import { listenOnLoopback } from "../../src/cli/server";
import { startServer } from "../support/browser/server";
import { ICON, OFFICE_JS, expectOneLineFailure, installCli, writeFiles } from "./fixture";

const { folder, cli, run } = installCli();
const certificate = ["--cert", path.join(folder, "cert.pem"), "--key", path.join(folder, "key.pem")];
const servers: Record<string, { url: string; output(): string; stop(): Promise<void> }> = {};
/** An authority that only these tests trust. */
let ca: string;

beforeAll(async () => {
  const names = { organization: "Test", countryCode: "JP", state: "Test", locality: "Test" };
  const authority = await createCA({ ...names, validity: 1 });
  const { cert, key } = await createCert({ ca: authority, domains: ["localhost"], validity: 1 });
  ca = authority.cert;
  writeFiles(folder, { "cert.pem": cert, "key.pem": key });
  servers.playground = await startServer([cli, "playground", "--no-open"]);
  servers.serve = await startServer([cli, "serve", ...certificate], { TMPDIR: folder, TEMP: folder });
});

afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));

/** Sends the path as it is, where fetch would tidy it. */
async function request(command: string, path: string, options = {}) {
  const { url } = servers[command];
  const client = url.startsWith("https") ? https : http;
  const [response] = await once(
    client.request(url, { path, ca, agent: false, ...options }).end(),
    "response",
  );
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body, text: body.toString() };
}

describe("playground", () => {
  test("serves its page at the address that it prints", async () => {
    expect(servers.playground.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect((await request("playground", "/?lang=ja-JP")).text).toContain("the page");
  });

  test("points the manifest at itself", async () => {
    expect((await request("playground", "/addin/manifest.xml")).text).toContain('"/addin/taskpane.html"');
  });

  test("gives the pane Microsoft's office.js, unchanged, from the npm package", async () => {
    const { text } = await request("playground", "/addin/taskpane.html?_host_Info=Excel");
    expect(text).not.toContain(OFFICE_JS);
    expect(text).toContain('<script src="/office-js/office.js"></script><script src="taskpane.js">');
    const original = readFileSync(require.resolve("@microsoft/office-js/dist/office.js"));
    expect((await request("playground", "/office-js/office.js")).body.equals(original)).toBe(true);
  });
});

describe("serve", () => {
  test("names a manifest whose URLs have the port in use, and says how to load it", async () => {
    const { url, output } = servers.serve;
    const manifest = readFileSync(/Manifest: (.*)/.exec(output())![1], "utf8");
    expect(manifest).toContain(`"${url}taskpane.html"`);
    expect((await request("serve", "/manifest.xml")).text).toBe(manifest);
    expect(output()).toMatch(/Web[^]*Mac[^]*Windows/);
  });

  test("leaves the pane on Microsoft's hosted office.js", async () => {
    expect((await request("serve", "/taskpane.html")).text).toContain(OFFICE_JS);
  });

  test("lets Excel on the web read the functions' metadata", async () => {
    expect((await request("serve", "/functions.json")).headers["access-control-allow-origin"]).toBe("*");
  });

  test("lets Office keep the icons", async () => {
    const { body, headers } = await request("serve", "/assets/icon-32.png");
    expect(body).toEqual(ICON);
    expect(headers["cache-control"]).not.toMatch(/no-cache|no-store/);
  });
});

describe.each([
  ["playground", "/addin/", ["--no-open"]],
  ["serve", "/", certificate],
])("%s", (command, root, flags) => {
  test.each(["../private.txt", "%2e%2e/private.txt", "..%2fprivate.txt", "..\\private.txt", "../key.pem"])(
    "does not serve %s",
    async (outside) => {
      for (const base of new Set(["/", root]))
        expect((await request(command, base + outside)).status).toBe(404);
    },
  );

  test("lists no folder, and outlives malformed requests", async () => {
    for (const name of ["assets/", "%", "%00", "missing.html"]) {
      expect((await request(command, root + name)).status).toBe(404);
    }
    const backwards = { headers: { range: "bytes=5-2" } };
    expect((await request(command, `${root}assets/icon-32.png`, backwards)).body).toEqual(ICON);
    expect((await request(command, `${root}manifest.xml`, { method: "PUT" })).status).toBe(405);
  });

  test("reports a busy port in one line, whether --port or PORT names it", () => {
    const { port } = new URL(servers[command].url);
    const busy = new RegExp(`port ${port} is in use`);
    expectOneLineFailure(run([command, ...flags, "--port", port]), busy);
    expectOneLineFailure(run([command, ...flags], { PORT: port }), busy);
  });
});

test("a server listens on loopback only", async () => {
  const server = createServer();
  await listenOnLoopback(server, 0);
  expect((server.address() as AddressInfo).address).toBe("127.0.0.1");
  server.close();
});

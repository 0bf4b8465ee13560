// On a stand-in home folder, with stand-ins for the system's programs and the real server on loopback.
import { once } from "node:events";
import { linkSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import path from "node:path";
import { createCA, createCert } from "mkcert";
import { findDesktopExcel } from "../../scripts/desktopExcel";
import { sideload, stopSideloading } from "../../scripts/sideload";
import { installCli, writeFiles } from "../cli/fixture";

const { folder: home, cli } = installCli();
const inHome = (name: string) => path.join(home, name);
const WEF = "Library/Containers/com.microsoft.Excel/Data/Documents/wef";
const checkout = { manifest: inHome("manifest.xml"), folder: inHome("sideload") };
const serve = (port = 0) => [
  cli,
  "serve",
  "--port",
  `${port}`,
  "--cert",
  inHome("cert.pem"),
  "--key",
  inHome("key.pem"),
];
const servedPort = () =>
  Number(/localhost:(\d+)/.exec(readFileSync(inHome("sideload/server.log"), "utf8"))![1]);

function system(platform: any, version: string) {
  const calls: string[] = [];
  function run(program: string, args: string[]) {
    const line = [program, ...args].join(" ");
    calls.push(line);
    if (line.startsWith("reg query")) return "    (Default)    REG_SZ    C:\\Office\\EXCEL.EXE";
    return /ProductVersion|CFBundle/.test(line) ? version : "";
  }
  return { excel: findDesktopExcel({ platform, home, run }), calls };
}

function listens(port: number) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => (socket.destroy(), true),
    () => false,
  );
}

beforeAll(async () => {
  const ca = await createCA({
    organization: "Test",
    countryCode: "JP",
    state: "Test",
    locality: "Test",
    validity: 1,
  });
  const { cert, key } = await createCert({ ca, domains: ["localhost"], validity: 1 });
  writeFiles(home, {
    "cert.pem": cert,
    "key.pem": key,
    "manifest.xml": "<Id>ours</Id>",
    [`${WEF}/manifest.xml`]: "theirs",
  });
  mkdirSync(inHome("Applications/Microsoft Excel.app"), { recursive: true });
});

afterEach(() => stopSideloading(system("darwin", "16.90").excel, checkout));

test("on a Mac it starts again after git replaces the manifest, and stops only what is its own", async () => {
  const { excel } = system("darwin", "16.90");
  linkSync(checkout.manifest, inHome(`${WEF}/ours.manifest.xml`));
  await sideload(excel, serve(), checkout);
  const port = servedPort();
  rmSync(checkout.manifest);
  writeFiles(home, { "manifest.xml": "<Id>ours</Id> newer" });
  await sideload(excel, serve(port), checkout);
  expect(readFileSync(inHome(`${WEF}/ours.manifest.xml`), "utf8")).toContain("newer");
  expect(await listens(port)).toBe(true);
  await stopSideloading(excel, checkout);
  expect([readdirSync(inHome(WEF)), await listens(port)]).toEqual([["manifest.xml"], false]);
});

test("on Windows it sets and deletes one value, named by the add-in's id", async () => {
  const { excel, calls } = system("win32", "16.0.17932.20000");
  await sideload(excel, serve(), checkout);
  await stopSideloading(excel, checkout);
  expect(calls.filter((line) => /^reg (add|delete)/.test(line))).toEqual([
    expect.stringMatching(/^reg add .*Developer \/v ours \/d .*manifest\.xml \/f$/),
    expect.stringMatching(/^reg delete .*Developer \/v ours \/f$/),
  ]);
});

test("a server that fails is reported, and Excel is not opened", async () => {
  const { excel, calls } = system("darwin", "16.90");
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const failure = await sideload(excel, serve((other.address() as AddressInfo).port), checkout).catch(String);
  other.close();
  expect(failure).toMatch(/did not start.*in use/);
  expect([calls.filter((line) => line.startsWith("open")), readdirSync(inHome(WEF))]).toEqual([
    [],
    ["manifest.xml"],
  ]);
});

test.each([
  ["win32", "16.0.5461.1000", true],
  ["win32", "16.0.10416.20007", true],
  ["win32", "16.0.14332.20763", false],
  ["darwin", "16.43", true],
  ["darwin", "16.100", false],
  ["darwin", "", false],
])("on %s, whether Excel %s is too old is %s", (platform, version, isTooOld) => {
  expect(system(platform, version).excel.isTooOld).toBe(isTooOld);
});

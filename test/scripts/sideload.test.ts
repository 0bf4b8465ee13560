// The real office-addin-debugging and a real server on loopback, on a stand-in for a Mac: a home folder and `open`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { strFromU8, unzipSync } from "fflate";
import { findDesktopExcel } from "../../scripts/desktopExcel";
import { sideload, stopSideloading } from "../../scripts/sideload";
import { installCli, writeFiles } from "../cli/fixture";

const { folder: home, cli } = installCli();
const inHome = (name: string) => path.join(home, name);
const WEF = "Library/Containers/com.microsoft.Excel/Data/Documents/wef";
const OURS = readFileSync("manifest.xml", "utf8");
const ID = /<Id>(.+?)</.exec(OURS)![1];

const checkout = {
  manifest: inHome("manifest.xml"),
  folder: inHome("sideload"),
  env: {
    HOME: home,
    TMPDIR: inHome("tmp"),
    PATH: inHome("bin"),
    NODE_OPTIONS: `--require "${inHome("mac.js")}"`,
  },
};
// It stands in for webpack's server, which takes long to start.
const serve = (port = 0) => [cli, "playground", "--no-open", "--port", `${port}`];
const servedPort = () => Number(/:(\d+)\//.exec(readFileSync(inHome("sideload/server.log"), "utf8"))![1]);

function listens(port: number) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => (socket.destroy(), true),
    () => false,
  );
}

function findExcel(platform: any, version: string) {
  const run = (program: string) =>
    program === "reg" ? "    (Default)    REG_SZ    C:\\Office\\EXCEL.EXE" : version;
  return findDesktopExcel({ platform, home, run });
}

beforeEach(() => {
  writeFiles(home, {
    "manifest.xml": OURS,
    [`${WEF}/manifest.xml`]: OURS.replace(ID, "11111111-1111-1111-1111-111111111111"),
    "mac.js": 'Object.defineProperty(process, "platform", { value: "darwin" });',
    "bin/open": '#!/bin/sh\necho "$1" > "$HOME/opening" && /bin/mv "$HOME/opening" "$HOME/opened"',
  });
  chmodSync(inHome("bin/open"), 0o755);
  rmSync(inHome("opened"), { force: true });
  for (const name of ["tmp", "Applications/Microsoft Excel.app"])
    mkdirSync(inHome(name), { recursive: true });
});

// On Windows the tool would write to the real registry.
(process.platform === "win32" ? describe.skip : describe)("on a Mac", () => {
  afterAll(() => rmSync(inHome("sideload/lease"), { force: true }));

  test("it opens a workbook with the add-in, starts again, and stops only what is its own", async () => {
    const theirServer = spawn(process.execPath, ["--eval", "process.stdin.resume()"]);
    const theirNote = "tmp/office-addin-debugging.json";
    writeFiles(home, { [theirNote]: JSON.stringify({ devServer: { processId: theirServer.pid } }) });
    try {
      await sideload(serve(), checkout);
      while (!existsSync(inHome("opened"))) await sleep(20);
      const workbook = unzipSync(readFileSync(readFileSync(inHome("opened"), "utf8").trim()));
      expect(strFromU8(workbook["xl/webextensions/webextension.xml"])).toContain(ID);

      const port = servedPort();
      rmSync(inHome("sideload/cell-puzzles.xml"));
      writeFiles(home, { "manifest.xml": `${OURS}<!-- newer -->` });
      await sideload(serve(port), checkout);
      expect(readFileSync(inHome(`${WEF}/${ID}.cell-puzzles.xml`), "utf8")).toContain("newer");
      expect(await listens(port)).toBe(true);

      await stopSideloading(checkout);
      expect([readdirSync(inHome(WEF)), await listens(port)]).toEqual([["manifest.xml"], false]);
      expect([theirServer.signalCode, existsSync(inHome(theirNote))]).toEqual([null, true]);
    } finally {
      theirServer.kill();
    }
  });

  test("a server that fails is reported, and Excel is not opened", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    await once(other, "listening");
    const failure = await sideload(serve((other.address() as AddressInfo).port), checkout).catch(String);
    other.close();
    expect(failure).toMatch(/did not start.*in use/);
    expect([existsSync(inHome("opened")), readdirSync(inHome(WEF))]).toEqual([false, ["manifest.xml"]]);
  });

  test("a failure to sideload is reported, and the server stops", async () => {
    writeFiles(home, { "manifest.xml": OURS.replaceAll('"Workbook"', '"Document"') });
    await expect(sideload(serve(), checkout)).rejects.toThrow(/Unable to sideload[^]*does not support Excel/);
    expect(await listens(servedPort())).toBe(false);
  });
});

test.each([
  ["win32", "16.0.5461.1000", true],
  ["win32", "16.0.10416.20007", true],
  ["win32", "16.0.14332.20763", false],
  ["darwin", "16.43", true],
  ["darwin", "16.100", false],
  ["darwin", "", false],
])("on %s, whether Excel %s is too old is %s", (platform, version, isTooOld) => {
  expect(findExcel(platform, version).isTooOld).toBe(isTooOld);
});

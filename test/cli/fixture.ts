import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bundleCli, scratchFolder } from "../support/browser/quickBuild";
import { FONTS } from "../support/fonts";

export const OFFICE_JS = "https://appsforoffice.microsoft.com/lib/1/hosted/office.js";
export const ICON = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0xfe, 0x00]);

const BUILT_FILES = {
  "addin/manifest.xml": '<Url DefaultValue="https://localhost:3000/taskpane.html"/>',
  "addin/functions.json": '{"helpUrl":"https://localhost:3000/help.html"}',
  "addin/taskpane.html": `<head><script src="${OFFICE_JS}"></script><script src="taskpane.js"></script></head>`,
  "addin/index.html": "<title>the front page</title>",
  "addin/taskpane.js": 'fetch("https://localhost:3000/functions.json")',
  "addin/assets/icon-32.png": ICON,
  "playground/index.html": "<title>the page</title>",
  "private.txt": "not for the web",
};

export function writeFiles(root: string, files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
}

/** The real command line beside a small stand-in for the build, removed after the file's tests. */
export function installCli({ withFonts = false } = {}) {
  const { folder, remove } = scratchFolder("cli");
  afterAll(remove);
  writeFiles(folder, BUILT_FILES);
  if (withFonts) symlinkSync(FONTS, path.join(folder, "addin/fonts"), "junction");
  const cli = bundleCli(folder);
  const run = (args: string[], env = {}, input: string | Buffer = "") =>
    spawnSync(process.execPath, [cli, ...args], {
      cwd: folder,
      env: { ...process.env, PORT: "0", ...env },
      input,
      encoding: "utf8",
      timeout: 60_000,
    });
  return { folder, cli, run };
}

export function expectOneLineFailure(result: { status: number | null; stderr: string }, message: RegExp) {
  expect(result.stderr).toMatch(/^error: [^\n]+\n$/);
  expect(result.stderr).toMatch(message);
  expect(result.status).toBe(1);
}

// Whether this computer has Excel for Windows or Mac, which office-addin-debugging does not ask.
const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");
const { homedir } = require("node:os");
const path = require("node:path");

const EXCEL_KEY = "SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\App Paths\\excel.exe";

// The first versions with ExcelApi 1.14. Excel 2016 and 2019 on a volume licence stay below them.
const OLDEST = { win32: "16.0.14326", darwin: "16.52" };

/** Gives a program's output, or undefined if it fails. */
function runProgram(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

function onWindows({ run }) {
  const found = ["HKLM", "HKCU"].map((hive) => run("reg", ["query", `${hive}\\${EXCEL_KEY}`, "/ve"]));
  const program = /REG_\w*SZ\s+(.+)/.exec(found.join("\n"))?.[1].trim();
  if (!program) return undefined;
  const line = `(Get-Item -LiteralPath '${program.replaceAll("'", "''")}').VersionInfo.ProductVersion`;
  return { version: run("powershell", ["-NoProfile", "-Command", line]) };
}

function onMac({ run, home }) {
  const program = ["/", home]
    .map((root) => path.join(root, "Applications/Microsoft Excel.app"))
    .find(existsSync);
  if (!program) return undefined;
  return {
    version: run("defaults", ["read", path.join(program, "Contents/Info"), "CFBundleShortVersionString"]),
  };
}

/** This computer's Excel, if it has one: `{ version, isTooOld }`. */
function findDesktopExcel({ platform = process.platform, home = homedir(), run = runProgram } = {}) {
  const excel = { win32: onWindows, darwin: onMac }[platform]?.({ run, home });
  const isTooOld =
    Boolean(excel?.version) && excel.version.localeCompare(OLDEST[platform], "en", { numeric: true }) < 0;
  return excel && { ...excel, isTooOld };
}

module.exports = { findDesktopExcel };

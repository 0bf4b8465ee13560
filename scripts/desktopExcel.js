// Excel for Windows or Mac: finding it, and giving it a manifest in the way that Microsoft documents for developers.
// Not with office-addin-debugging, which removes other add-ins' manifests and stops other projects' servers.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { homedir } = require("node:os");
const path = require("node:path");

const EXCEL_KEY = "SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\App Paths\\excel.exe";
const DEVELOPER_KEY = "HKCU\\SOFTWARE\\Microsoft\\Office\\16.0\\Wef\\Developer";
const MAC_MANIFESTS = "Library/Containers/com.microsoft.Excel/Data/Documents/wef";

// The first versions with ExcelApi 1.14. Excel 2016 and 2019 on a volume licence stay below them.
const OLDEST = { win32: "16.0.14326", darwin: "16.52" };

/** Gives a program's output, or undefined if it fails. */
function runProgram(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

const idOf = (manifest) => /<Id>(.+?)<\/Id>/.exec(fs.readFileSync(manifest, "utf8"))[1];

function onWindows({ run }) {
  const found = ["HKLM", "HKCU"].map((hive) => run("reg", ["query", `${hive}\\${EXCEL_KEY}`, "/ve"]));
  const program = /REG_\w*SZ\s+(.+)/.exec(found.join("\n"))?.[1].trim();
  if (!program) return undefined;
  const quoted = `'${program.replaceAll("'", "''")}'`;
  const powerShell = (line) => run("powershell", ["-NoProfile", "-Command", line]);
  return {
    version: powerShell(`(Get-Item -LiteralPath ${quoted}).VersionInfo.ProductVersion`),
    register(manifest) {
      if (run("reg", ["add", DEVELOPER_KEY, "/v", idOf(manifest), "/d", manifest, "/f"]) === undefined)
        throw new Error(`The manifest could not be entered under ${DEVELOPER_KEY}.`);
    },
    unregister: (manifest) => run("reg", ["delete", DEVELOPER_KEY, "/v", idOf(manifest), "/f"]),
    open: () => powerShell(`Start-Process -FilePath ${quoted}`) !== undefined,
  };
}

function onMac({ run, home }) {
  const program = ["/", home]
    .map((root) => path.join(root, "Applications/Microsoft Excel.app"))
    .find((each) => fs.existsSync(each));
  if (!program) return undefined;
  const copyOf = (manifest) => path.join(home, MAC_MANIFESTS, `${idOf(manifest)}.manifest.xml`);
  const unregister = (manifest) => fs.rmSync(copyOf(manifest), { force: true });
  return {
    version: run("defaults", ["read", path.join(program, "Contents/Info"), "CFBundleShortVersionString"]),
    register(manifest) {
      // What is there may be a hard link to the manifest, which must not be written through.
      unregister(manifest);
      fs.cpSync(manifest, copyOf(manifest));
    },
    unregister,
    open: () => run("open", ["-a", program]) !== undefined,
  };
}

/** This computer's Excel, if it has one: `{ version, isTooOld, register, unregister, open }`. */
function findDesktopExcel({ platform = process.platform, home = homedir(), run = runProgram } = {}) {
  const excel = { win32: onWindows, darwin: onMac }[platform]?.({ run, home });
  const isTooOld =
    Boolean(excel?.version) && excel.version.localeCompare(OLDEST[platform], "en", { numeric: true }) < 0;
  return excel && { ...excel, isTooOld };
}

module.exports = { findDesktopExcel };

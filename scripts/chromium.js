// Finds and starts an installed Chrome or Chromium, for the browser tests and the scripts that draw.
const { existsSync } = require("node:fs");

const NO_BROWSER =
  "Found no Chrome or Chromium. Install one, or set CHROME_PATH to its program file, or Edge's.";

const UNWANTED = [
  // The address bar's popups are pages, which cost a second in each new window even when nothing shows it.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  // This list replaces Playwright's, so it repeats those that matter here.
  ...["AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
  ...["LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding"],
  ...["PreconnectToSearch", "ThirdPartyStoragePartitioning", "msForceBrowserSignIn"],
];

function installed() {
  try {
    return require("chrome-launcher").getChromePath();
  } catch {
    return "";
  }
}

/** The browser's program file, or undefined. A CHROME_PATH that names no file is an error, not a reason to skip. */
function findChromium() {
  // Left in the environment for the tests, inside which jest cannot load the library.
  process.env.CHROME_PATH ??= installed();
  const file = process.env.CHROME_PATH;
  if (file && !existsSync(file)) throw new Error(`CHROME_PATH names no file: ${file}`);
  return file || undefined;
}

function launchChromium(moreArgs = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_BROWSER);
  return require("playwright-core").chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-software-rasterizer",
      "--disable-quic",
      // No name but loopback's resolves, so the browser's own services stay off the network too.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      `--disable-features=${UNWANTED.join()}`,
      ...moreArgs,
    ],
  });
}

module.exports = { NO_BROWSER, findChromium, launchChromium };

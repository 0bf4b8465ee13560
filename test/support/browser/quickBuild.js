// The parts of a build, made quickly and so that several test runs can share one checkout.
const fs = require("node:fs");
const path = require("node:path");
const { PLAYGROUND, buildPage, bundleForNode } = require("../../../scripts/build");
const { fingerprint, fromRoot } = require("../../../scripts/tools");

const PAGES = fromRoot(".cache/pages");
const KEEP_PAGES_MS = 10 * 60_000;

const removeFolder = (folder) => fs.rmSync(folder, { recursive: true, force: true });

/** A new folder under .cache/, from where Node finds the project's packages. */
function scratchFolder(name) {
  fs.mkdirSync(fromRoot(".cache"), { recursive: true });
  const folder = fs.mkdtempSync(fromRoot(`.cache/${name}-`));
  return { folder, remove: () => removeFolder(folder) };
}

/** Puts the command line where it lies in dist/, without waiting for tsc. Gives its path. */
const bundleCli = (dist) => bundleForNode("src/cli/main.ts", path.join(dist, "lib/cli/main.js"));

function forgetOldPages() {
  for (const name of fs.readdirSync(PAGES)) {
    const usedAt = fs.statSync(path.join(PAGES, name), { throwIfNoEntry: false })?.mtimeMs;
    if (Date.now() - usedAt > KEEP_PAGES_MS) removeFolder(path.join(PAGES, name));
  }
}

/** Puts the playground's page in `dist`, building it only if its source has changed. */
async function copyPage(dist) {
  const cached = path.join(PAGES, fingerprint([PLAYGROUND, "scripts/build.js", "package-lock.json"]));
  if (!fs.existsSync(cached)) {
    const { folder, remove } = scratchFolder("page");
    try {
      await buildPage(folder);
      fs.mkdirSync(PAGES, { recursive: true });
      // Renaming is one step, so no run sees half a page. It fails if another run got there first.
      fs.renameSync(folder, cached);
    } catch (error) {
      remove();
      if (!fs.existsSync(cached)) throw error;
    }
  }
  fs.utimesSync(cached, new Date(), new Date());
  fs.cpSync(cached, dist, { recursive: true });
  forgetOldPages();
}

module.exports = { bundleCli, copyPage, scratchFolder };

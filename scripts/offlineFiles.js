// A webpack plugin that tells the site's service worker which files each page needs.
const { createHash } = require("node:crypto");

const WORKER = "offline.js";

/**
 * @param {Record<string, { entry?: string, also?: RegExp, except?: RegExp }>} pages by the name of their HTML file
 * @param {string[]} shared the files that every page needs
 */
module.exports = (pages, shared) => (compiler) => {
  const { Compilation, sources } = compiler.webpack;
  compiler.hooks.thisCompilation.tap("offlineFiles", (compilation) => {
    // By this stage every file has its last name.
    const stage = Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: "offlineFiles", stage }, (assets) => {
      const filesOf = ([page, { entry, also, except }]) => {
        const chunks = entry ? chunksOf(compilation.entrypoints.get(entry), except) : [];
        const extras = Object.keys(assets).filter((name) => also?.test(name));
        return [
          page,
          [...new Set([page, ...shared, ...chunks.flatMap(({ files }) => [...files]), ...extras])],
        ];
      };
      const lists = Object.fromEntries(Object.entries(pages).map(filesOf));
      const hash = createHash("sha256");
      for (const name of Object.values(lists).flat()) hash.update(assets[name].buffer());
      const release = JSON.stringify({ id: hash.digest("hex").slice(0, 12), pages: lists });
      compilation.updateAsset(
        WORKER,
        (script) => new sources.ConcatSource(`const RELEASE = ${release};\n`, script),
      );
    });
  });
};

/** With its lazy chunks and its workers, but not the lazy ones whose names match `except`. */
function chunksOf(entrypoint, except) {
  const groups = new Set([entrypoint]);
  for (const group of groups) {
    for (const next of [...group.getChildren(), ...group.asyncEntrypointsIterable]) {
      if (!except?.test(next.name ?? "")) groups.add(next);
    }
  }
  return [...groups].flatMap(({ chunks }) => chunks);
}

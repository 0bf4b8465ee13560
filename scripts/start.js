// `npm start`: sideloads the add-in into desktop Excel, or else opens the playground.
const { CLI, buildIfStale } = require("./build");
const { findDesktopExcel } = require("./desktopExcel");
const { openPlayground } = require("./playground");
const { sideload } = require("./sideload");
const { command, fromRoot } = require("./tools");

function standIn(why) {
  console.log(`${why}\nThe playground will stand in for Excel.`);
  return openPlayground();
}

command(async () => {
  const excel = findDesktopExcel();
  if (!excel) return standIn("Desktop Excel is not on this computer.");
  if (excel.isTooOld)
    return standIn(`This Excel (${excel.version}) is too old: the add-in needs Excel 2021 or later.`);
  await buildIfStale();
  try {
    // Here, since the server runs in the background, where nobody would see a request to trust the certificate.
    await require("office-addin-dev-certs").getHttpsServerOptions();
    const { BUILT_PORT } = require(fromRoot("dist/lib/cli/relocate.js"));
    await sideload(excel, [fromRoot(CLI), "serve", "--port", String(BUILT_PORT)]);
  } catch (error) {
    return standIn(error.message);
  }
  console.log("Excel is opening. In a workbook, choose Cell Puzzles under Home > Add-ins.");
  console.log(
    "If Excel was already open, restart it first. `npm stop` removes the add-in and stops its server.",
  );
  return 0;
});

// `npm start`: sideloads the add-in into desktop Excel, or else opens the playground. Either follows saved changes.
const { WEBPACK } = require("./build");
const { findDesktopExcel } = require("./desktopExcel");
const { develop } = require("./dev");
const { sideload } = require("./sideload");
const { command, fromRoot, installPackages } = require("./tools");

const debug = process.argv.includes("--debug");

function standIn(why) {
  // Whoever attaches a debugger is waiting for Excel.
  if (debug) throw new Error(why);
  console.log(`${why}\nThe playground will stand in for Excel.`);
  return develop({ opensBrowser: true });
}

command(async () => {
  const excel = findDesktopExcel();
  if (!excel) return standIn("Desktop Excel is not on this computer.");
  if (excel.isTooOld)
    return standIn(`This Excel (${excel.version}) is too old: the add-in needs Excel 2021 or later.`);
  installPackages();
  try {
    // Here, since the server runs in the background, where nobody would see a request to trust the certificate.
    await require("office-addin-dev-certs").getHttpsServerOptions();
    console.log("Building…");
    await sideload([fromRoot(WEBPACK), "serve", "--mode", "development"], { debug });
  } catch (error) {
    throw new Error(`${error.message}\nTo try the add-in without Excel: npm run playground`);
  }
  return console.log(
    "Excel is opening with Cell Puzzles. `npm stop` removes the add-in and stops its server.",
  );
});

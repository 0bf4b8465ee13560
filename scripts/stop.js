// `npm stop`: undoes what `npm start` did to desktop Excel.
const { findDesktopExcel } = require("./desktopExcel");
const { stopSideloading } = require("./sideload");
const { command, installPackages } = require("./tools");

command(async () => {
  if (!findDesktopExcel())
    return console.log("Nothing is sideloaded. To stop the playground, press Ctrl+C where it runs.");
  installPackages();
  await stopSideloading();
  return console.log("Cell Puzzles is no longer sideloaded, and its server has stopped.");
});

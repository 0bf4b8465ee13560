// `npm stop`: undoes what `npm start` did to desktop Excel.
const { findDesktopExcel } = require("./desktopExcel");
const { stopSideloading } = require("./sideload");
const { command } = require("./tools");

command(async () => {
  const excel = findDesktopExcel();
  if (!excel)
    return console.log("Nothing is sideloaded. To stop the playground, press Ctrl+C where it runs.");
  await stopSideloading(excel);
  return console.log("Cell Puzzles is no longer sideloaded, and its server has stopped.");
});

// Loaded into the background server, which then lasts as long as its lease: a file that holds its process id.
// Nothing is ever killed by an id, which may since have gone to another program.
const { readFile } = require("node:fs/promises");

const CHECK_EVERY_MS = 250;

setInterval(async () => {
  const holder = await readFile(process.env.CELL_PUZZLES_LEASE, "utf8").catch(() => "");
  if (holder !== String(process.pid)) process.exit();
}, CHECK_EVERY_MS).unref();

// `npm run playground`: builds what is out of date, then becomes `cell-puzzles playground`.
const { CLI, buildIfStale } = require("./build");
const { command, fromRoot } = require("./tools");

async function openPlayground() {
  await buildIfStale();
  // In this process, so that whatever stops the command stops the server too.
  process.argv.splice(2, 0, "playground");
  require(fromRoot(CLI));
}

if (require.main === module) command(openPlayground);

module.exports = { openPlayground };

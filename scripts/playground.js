// `npm run playground`: makes the production build if it is out of date, then becomes `cell-puzzles playground`.
const { CLI, buildIfStale } = require("./build");
const { command, fromRoot } = require("./tools");

command(async () => {
  await buildIfStale();
  // In this process, so that whatever stops the command stops the server too.
  process.argv.splice(2, 0, "playground");
  require(fromRoot(CLI));
});

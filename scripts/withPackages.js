// Runs a script with its arguments, after installing the npm packages if they are missing.
const { command, installPackages, runNode } = require("./tools");

command(() => {
  installPackages();
  return runNode(process.argv[2], process.argv.slice(3));
});

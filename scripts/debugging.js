// `node debugging.js start|debug|stop MANIFEST`: office-addin-debugging, in a process whose surroundings we choose.
// Not its command line, which would start the `dev-server` script and carry on if that failed.
const { startDebugging, stopDebugging } = require("office-addin-debugging");
const { command } = require("./tools");

const [action, manifest] = process.argv.slice(2);

command(() =>
  action === "stop"
    ? stopDebugging(manifest)
    : startDebugging(manifest, { appType: "desktop", app: "excel", enableDebugging: action === "debug" }),
);

// A whole run of `npm run dev` takes a minute, so it is `npm run bench -- dev-loop`.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import * as servers from "../../src/cli/server";

// A test must never install packages under the others.
const DEVELOP = `const tools = require("./scripts/tools");
  tools.installPackages = () => {};
  tools.command(() => require("./scripts/dev").develop({ opensBrowser: false }));`;

test("it takes its port from PORT, and says so if that is in use", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const PORT = String((other.address() as AddressInfo).port);
  const { status, stderr } = spawnSync(process.execPath, ["--eval", DEVELOP], {
    env: { ...process.env, PORT },
    encoding: "utf8",
    timeout: 60_000,
  });
  other.close();
  expect([status, stderr]).toEqual([1, `port ${PORT} is in use; choose another with --port\n`]);
});

test("what it borrows from the command line's server exists, which no type check can tell", () => {
  const borrowed = readFileSync("scripts/dev.js", "utf8").match(/(?<=\bservers\.)\w+/g)!;
  expect(Object.keys(servers)).toEqual(expect.arrayContaining(borrowed));
});

// Real office.js in this process and the host in another, so that this process's memory is the add-in's alone.
import { fork } from "node:child_process";
import { once } from "node:events";
import { buildSync } from "esbuild";
import { hostInfo, officeContext } from "../../playground/host/protocol/context";
import { safe } from "../../playground/host/protocol/wire";
import type { HostOptions } from "../../playground/host/types";
import { shareGlobals, startClient } from "../../test/support/office/client";
import type { Hands } from "./excelHost";

type Remote<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Promise<Awaited<Result>>
    : never;
};

/**
 * Opens an empty workbook and makes `Office` and `Excel` global, so that the benchmark can call the add-in's
 * actions. It gives the test kit's ways to act and look, as async functions, `traffic()` and `close()`.
 */
export async function openExcel(options: HostOptions = {}) {
  const outfile = `.cache/bench/excelHost.js`;
  buildSync({
    entryPoints: ["bench/support/excelHost.ts"],
    outfile,
    bundle: true,
    platform: "node",
    packages: "external",
  });
  const child = fork(outfile, [JSON.stringify(options)], {
    serialization: "advanced",
    execArgv: ["--max-old-space-size=4096"],
  });
  const exitWithChild = (code: number) => process.exit(code || 1);
  child.on("exit", exitWithChild);
  const [names]: string[][] = await once(child, "message");

  const waiting = new Map<number, (error: unknown, result: unknown) => void>();
  const handlers = new Map<number, (channel: number, payload: unknown) => void>();
  let sent = 0;
  const call = (name: string, ...rest: unknown[]) =>
    new Promise<unknown>((resolve, reject) => {
      waiting.set(++sent, (error, result) => (error ? reject(error) : resolve(result)));
      child.send({ id: sent, name, rest });
    });
  child.on("message", ({ id, error, result, channel }: Record<string, never>) => {
    if (channel) return handlers.get(channel)?.(channel, safe(result));
    waiting.get(id)?.(error, result);
    waiting.delete(id);
  });

  const relay = (callback: (result: unknown) => void, name: string, ...rest: unknown[]) =>
    void call(name, ...rest).then((result) => callback(safe(result as unknown[])));
  const client = startClient(() => ({
    GetHostInfo: () => hostInfo(options),
    GetContext: () => officeContext(options, false),
    RegisterEvent(channel, _target, handler, callback) {
      handlers.set(channel, handler);
      relay(callback, "register", channel);
    },
    Execute: (method, parameters, callback) => relay(callback, "execute", method, parameters),
  }));
  shareGlobals(client.window, globalThis);
  await client.ready;

  const remote = Object.fromEntries(names.map((name) => [name, (...rest) => call(name, ...rest)]));
  return {
    ...(remote as Remote<Hands>),
    close() {
      client.stop();
      child.off("exit", exitWithChild).kill();
    },
  };
}

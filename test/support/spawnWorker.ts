// Stands in for src/worker/spawn.ts under Node: the same worker code, on a real thread.
import { Worker } from "node:worker_threads";
import { buildSync } from "esbuild";

// On the global object, because the test kit loads modules afresh for each runtime of the add-in.
const shared = ((globalThis as any).addInWorkers ??= { threads: new Set() });

/** The workers that are running. */
export const threads: Set<{ isBusy(): boolean; terminate(): void; die(): Promise<unknown> }> = shared.threads;

export function spawnWorker(onEnd: () => void) {
  shared.code ??= buildSync({
    entryPoints: ["src/worker/worker.ts"],
    bundle: true,
    write: false,
    external: ["pdfkit", "exceljs"],
    banner: { js: 'const self = require("node:worker_threads").parentPort;' },
  }).outputFiles[0].text;
  const thread = new Worker(shared.code, { eval: true });
  const listeners = { message: new Set<any>(), error: new Set<any>() };
  thread.on("message", (data) => [...listeners.message].forEach((listener) => listener({ data })));
  thread.on("error", (error) => [...listeners.error].forEach((listener) => listener(error)));
  thread.on("exit", () => threads.has(worker) && onEnd());
  // A job listens for errors while it runs. The worker that stays warm between jobs must not keep the process alive.
  const isBusy = () => listeners.error.size > 0;
  const holdWhileBusy = () => (isBusy() ? thread.ref() : thread.unref());
  holdWhileBusy();
  const worker = {
    isBusy,
    die: () => thread.terminate(),
    postMessage: (message, transfer) => thread.postMessage(message, transfer),
    addEventListener: (type, listener) => (listeners[type].add(listener), holdWhileBusy()),
    removeEventListener: (type, listener) => (listeners[type].delete(listener), holdWhileBusy()),
    terminate() {
      threads.delete(worker);
      listeners.message.clear();
      void thread.terminate();
    },
  };
  threads.add(worker);
  return worker;
}

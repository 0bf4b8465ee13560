// Stands in for src/common/worker/spawn.ts under Node: the same worker code, on a real thread.
import { Worker } from "node:worker_threads";
import { buildSync } from "esbuild";

// These outlive a test file. A thread that was idle when let go serves again, with its engines already compiled.
const kept: { code?: string; idle: Worker[] } = (globalThis as any).keptWorkers ?? { idle: [] };

/** The workers that are running. */
export const threads: Set<{ isBusy(): boolean; terminate(): void; die(): Promise<unknown> }> = new Set();

export function spawnWorker(onEnd: () => void) {
  kept.code ??= buildSync({
    entryPoints: ["src/worker/index.ts"],
    bundle: true,
    write: false,
    external: ["pdfkit"],
    banner: { js: 'const self = require("node:worker_threads").parentPort;' },
  }).outputFiles[0].text;
  const thread = kept.idle.pop() ?? new Worker(kept.code, { eval: true });
  let unanswered = 0;
  let hasDied = false;
  thread.on("message", (data) => data.progress || unanswered--);
  const listeners = { message: new Set<any>(), error: new Set<any>() };
  thread.on("message", (data) => [...listeners.message].forEach((listener) => listener({ data })));
  thread.on("error", (error) => [...listeners.error].forEach((listener) => listener(error)));
  thread.on("exit", () => ((hasDied = true), threads.has(worker) && onEnd()));
  // A job listens for errors while it runs. The worker that stays warm between jobs must not keep the process alive.
  const isBusy = () => listeners.error.size > 0;
  const holdWhileBusy = () => threads.has(worker) && (isBusy() ? thread.ref() : thread.unref());
  const worker = {
    isBusy,
    die: () => ((hasDied = true), thread.terminate()),
    postMessage: (message, transfer) => (unanswered++, thread.postMessage(message, transfer)),
    addEventListener: (type, listener) => (listeners[type].add(listener), holdWhileBusy()),
    removeEventListener: (type, listener) => (listeners[type].delete(listener), holdWhileBusy()),
    terminate() {
      if (!threads.delete(worker)) return;
      listeners.message.clear();
      if (unanswered > 0 || hasDied) return void thread.terminate();
      for (const event of ["message", "error", "exit"]) thread.removeAllListeners(event);
      thread.unref();
      kept.idle.push(thread);
    },
  };
  threads.add(worker);
  holdWhileBusy();
  return worker;
}

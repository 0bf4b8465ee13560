import { watchLifeline } from "./lifeline";

export function spawnWorker(onEnd: () => void): Worker {
  // Locks are shared by all the workbooks that have the add-in open.
  const name = `cell-puzzles-${Math.random()}`;
  const worker = new Worker(
    /* webpackChunkName: "worker" */ new URL("../../worker/index.ts", import.meta.url),
    {
      name,
    },
  );
  watchLifeline(worker, name, onEnd);
  return worker;
}

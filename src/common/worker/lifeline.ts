// A browser can end a worker, when memory runs short, without any event. But it does release that worker's locks.
// Web Locks came with Safari 15.2, and are denied where storage is blocked. There only Cancel ends the wait.

const HELD = "lifeline-held";

/** In the worker: takes the lock of its own name, for life. It settles once the page has been told. */
export function holdLifeline(): Promise<void> {
  return new Promise((resolve) => {
    if (!globalThis.navigator?.locks) return resolve();
    const hold = (): Promise<never> => {
      self.postMessage(HELD);
      resolve();
      return new Promise(() => undefined);
    };
    navigator.locks.request(self.name, hold).catch(() => resolve());
  });
}

/** In the page: calls `onEnd` once the worker of that name has ended, for whatever reason. */
export function watchLifeline(worker: Worker, name: string, onEnd: () => void): void {
  worker.addEventListener("message", ({ data }) => {
    if (data === HELD) void navigator.locks.request(name, onEnd);
  });
}

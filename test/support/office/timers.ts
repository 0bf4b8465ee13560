// The add-in's own timers. They must stop when it is reloaded, or its old code would go on using the new runtime.
import path from "node:path";

// The add-in sets its deadlines through p-timeout.
const OWNERS = [path.resolve("src") + path.sep, `${path.sep}p-timeout${path.sep}`];
const SHORT_MS = 100;

export function trackTimers(delayOf: (milliseconds: number) => number) {
  const { setTimeout, setInterval, clearTimeout, clearInterval } = globalThis;
  const pending = new Map<unknown, { isShort: boolean }>();

  const tracked =
    (start: any, repeats: boolean) =>
    (work: (...rest: unknown[]) => void, delay = 0, ...rest: unknown[]) => {
      const caller = new Error().stack?.split("\n")[2];
      if (!OWNERS.some((owner) => caller?.includes(owner))) return start(work, delay, ...rest);
      const timer = start(
        () => (repeats || pending.delete(timer), work(...rest)),
        repeats ? delay : delayOf(delay),
      );
      pending.set(timer, { isShort: !repeats && delay <= SHORT_MS });
      return timer;
    };
  const clear = (timer: any) => (pending.delete(timer), clearTimeout(timer));
  // jest's fake timers, where a test has them on, stay as they are.
  const ours =
    "clock" in setTimeout
      ? {}
      : {
          setTimeout: tracked(setTimeout, false),
          setInterval: tracked(setInterval, true),
          clearTimeout: clear,
          clearInterval: clear,
        };
  Object.assign(globalThis, ours);

  return {
    anyDueSoon: () => [...pending.values()].some(({ isShort }) => isShort),
    stop() {
      for (const timer of pending.keys()) clear(timer);
      if (globalThis.setTimeout === ours.setTimeout)
        Object.assign(globalThis, { setTimeout, setInterval, clearTimeout, clearInterval });
    },
  };
}

// The add-in's own timers. They must stop when it is reloaded, or its old code would go on using the new runtime.
const SHORT_MS = 100;

export function addInTimers(delayOf: (milliseconds: number) => number) {
  const pending = new Map<unknown, { isShort: boolean }>();
  let stopped = false;

  const starter =
    (repeats: boolean) =>
    (work: (...rest: unknown[]) => void, delay = 0, ...rest: unknown[]) => {
      if (stopped) return undefined;
      const timer = repeats
        ? setInterval(work, delay, ...rest)
        : setTimeout(() => (pending.delete(timer), work(...rest)), delayOf(delay));
      pending.set(timer, { isShort: !repeats && delay <= SHORT_MS });
      return timer;
    };
  const clear = (timer: any) => (pending.delete(timer), clearTimeout(timer));

  return {
    globals: {
      setTimeout: starter(false),
      setInterval: starter(true),
      clearTimeout: clear,
      clearInterval: clear,
    },
    anyDueSoon: () => [...pending.values()].some(({ isShort }) => isShort),
    stop() {
      stopped = true;
      for (const timer of pending.keys()) clear(timer);
    },
  };
}

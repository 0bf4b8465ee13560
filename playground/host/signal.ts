/** Tells any number of listeners that something happened. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Gives a function that stops the listening. */
  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  send(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }

  /** Resolves as soon as `condition` holds, looking again at each signal. */
  async until(condition: () => unknown): Promise<void> {
    while (!condition()) {
      await new Promise<void>((resolve) => {
        const stop = this.listen(() => {
          stop();
          resolve();
        });
      });
    }
  }
}

export const pause = (milliseconds = 0): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

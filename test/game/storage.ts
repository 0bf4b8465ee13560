/** Local storage, emptied before each test. With `isFull` set it refuses to write. */
export function useStorage() {
  const stored = Object.assign(new Map<string, string>(), { isFull: false });
  const localStorage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem(key: string, text: string) {
      if (stored.isFull) throw new Error("Quota exceeded");
      stored.set(key, text);
    },
  };
  Object.assign(globalThis, { localStorage });
  beforeEach(() => void (stored.clear(), (stored.isFull = false)));
  return stored;
}

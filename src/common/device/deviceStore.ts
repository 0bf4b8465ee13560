// What belongs to the person and not to a workbook: versioned JSON in this device's local storage.
import { decode, encode, type StoredFormat, isUnreadable } from "../versioned";

export interface DeviceStore<Value> {
  /** The same object until the value changes, as React's `useSyncExternalStore` asks. */
  get(): Value;
  /** Changes what is stored at this moment, which another workbook or tab may have written. */
  update(change: (value: Value) => Value): void;
  subscribe(listener: () => void): () => void;
  /**
   * Why changes last only until the page closes: storage is barred or full, or it holds something damaged or from a
   * newer version, which is never saved over.
   */
  trouble(): "unavailable" | "unreadable" | undefined;
}

export interface DeviceFormat<Value> extends StoredFormat<Value> {
  readonly key: string;
  readonly empty: Value;
}

/** Office on the web has a storage partition for each site that hosts it, and asks that keys carry its name. */
const partition = (): string => (typeof Office === "undefined" ? "" : (Office.context?.partitionKey ?? ""));

export function deviceStore<Value extends object>(format: DeviceFormat<Value>): DeviceStore<Value> {
  const { key, empty } = format;
  const listeners = new Set<() => void>();
  let value = empty;
  let lastText: string | null = null;
  let trouble: ReturnType<DeviceStore<Value>["trouble"]>;

  const withStorage = (work: (storage: Storage, name: string) => void): void => {
    try {
      work(localStorage, partition() + key);
    } catch {
      trouble = "unavailable";
    }
  };
  const get = (): Value => {
    withStorage((storage, name) => {
      const text = storage.getItem(name);
      if (text === lastText) return;
      lastText = text;
      const loaded = decode(format, text);
      trouble = isUnreadable(loaded) ? "unreadable" : undefined;
      value = loaded.value ?? empty;
    });
    return value;
  };

  return {
    get,
    update(change) {
      const before = get();
      value = change(before);
      if (value === before) return;
      if (trouble !== "unreadable") {
        withStorage((storage, name) => {
          const text = encode(format, value);
          storage.setItem(name, text);
          lastText = text;
          trouble = undefined;
        });
      }
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      globalThis.addEventListener?.("storage", listener);
      return () => {
        listeners.delete(listener);
        globalThis.removeEventListener?.("storage", listener);
      };
    },
    trouble() {
      get();
      return trouble;
    },
  };
}

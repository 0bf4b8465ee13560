import { createStore, del, get, promisifyRequest } from "idb-keyval";
import type { SavedState } from "../host";
import type { GridState } from "./grid";

/** What survives a reload of the page. */
export interface Stored {
  grid: GridState;
  host: SavedState;
  paneVisible: boolean;
}

export interface Autosave {
  changed(): void;
  /** Writes any change at once. */
  flush(): Promise<void>;
}

const KEY = "workbook";
const SHORTEST_PAUSE_MS = 150;
const store = createStore("cell-puzzles-playground", "files");
let discarded = false;

export async function restore(): Promise<Stored | undefined> {
  const json = await get<string>(KEY, store);
  if (json === undefined) return undefined;
  const stored: Stored = JSON.parse(json);
  if (!stored.grid.workbook.sheetOrder.length) throw new Error("no sheets");
  return stored;
}

function save(json: string): Promise<void> {
  return store("readwrite", (files) => {
    files.put(json, KEY);
    // Left alone, a transaction commits only once a reply has reached the page, and a reload does not wait for that.
    files.transaction.commit();
    return promisifyRequest<void>(files.transaction);
  });
}

/** Stops saving, and removes the stored workbook. */
export function discard(): Promise<void> {
  discarded = true;
  return del(KEY, store);
}

export function autosave(collect: () => Stored, failed: (error: unknown) => void): Autosave {
  let timer: number | undefined;
  let pause = SHORTEST_PAUSE_MS;
  let written = Promise.resolve();

  function flush(): Promise<void> {
    if (timer === undefined || discarded) return written;
    clearTimeout(timer);
    timer = undefined;
    const began = performance.now();
    // One string stores several times faster than a million cell objects.
    written = save(JSON.stringify(collect())).catch(failed);
    // A large workbook is saved less often, so that saving takes a tenth of the time at most.
    pause = Math.max(SHORTEST_PAUSE_MS, 10 * (performance.now() - began));
    return written;
  }

  addEventListener("beforeunload", flush);
  document.addEventListener("visibilitychange", flush);
  return {
    changed: () => void (timer ??= window.setTimeout(flush, pause)),
    flush,
  };
}

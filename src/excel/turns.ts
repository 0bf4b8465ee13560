// One action at a time on a sheet. An action learns which sheet is active only from its first read, so it takes its
// turn after that read, and reads again if another action had the sheet at any time since.
import { abortable } from "./task";

/** For each sheet, what resolves when the last action in its line has ended. */
const lines = new Map<string, Promise<unknown>>();
const lastEnded = new Map<string, number>();
let ends = 0;

export class Turns {
  private readonly leave = new Map<string, () => void>();

  /** A moment to pass to `take`. */
  now(): number {
    return ends;
  }

  /** Waits for the sheet. It gives whether what was read from it `since` then still holds. */
  async take(sheetId: string, since: number, signal: AbortSignal): Promise<boolean> {
    if (this.leave.has(sheetId)) return true;
    const ahead = lines.get(sheetId);
    const own = new Promise<void>((resolve) => this.leave.set(sheetId, resolve));
    lines.set(sheetId, ahead ? ahead.then(() => own) : own);
    if (ahead) await abortable(ahead, signal);
    return (lastEnded.get(sheetId) ?? 0) <= since;
  }

  end(): void {
    for (const [sheetId, leave] of this.leave) {
      lastEnded.set(sheetId, ++ends);
      leave();
    }
    this.leave.clear();
  }
}

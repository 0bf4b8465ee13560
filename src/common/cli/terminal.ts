// Results go to standard output as fast as its reader takes them. Faults and progress go to standard error.
import { once } from "node:events";

const BATCH_LENGTH = 65_536;
const PAUSE_MS = 100;

let showsProgress = false;
let lastProgress = performance.now();

function clearProgress(): void {
  if (showsProgress) process.stderr.write("\r\x1b[K");
  showsProgress = false;
}

/** Shows one changing line, on a terminal only. */
export function showProgress(done: number, total?: number): void {
  if (!process.stderr.isTTY || performance.now() - lastProgress < PAUSE_MS) return;
  lastProgress = performance.now();
  showsProgress = true;
  process.stderr.write(
    `\r\x1b[K${done.toLocaleString("en")}${total ? ` / ${total.toLocaleString("en")}` : ""}`,
  );
}

export function tell(message: string): void {
  clearProgress();
  // A file's own text must not move the cursor.
  process.stderr.write(`${message.replace(/[^\P{Cc}\n]/gu, " ")}\n`);
}

/** Reports a fault that does not stop the run. */
export function complain(where: string, message: string): void {
  tell(`${where}: ${message}`);
  process.exitCode = 1;
}

/** A reader such as `head` may leave when it has enough. */
export function endQuietlyOnClosedPipe(): void {
  process.on("exit", clearProgress);
  process.stderr.on("error", () => undefined);
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") complain("error", error.message);
    process.exit();
  });
}

/** Gathers lines, since a write for each would cost more than solving it. */
export class TerminalOutput {
  private text = "";
  private count = 0;
  private lastFlush = performance.now();

  constructor(private readonly total?: number) {}

  /** True when it is time to `flush`. */
  add(line: string): boolean {
    this.text += `${line}\n`;
    this.count++;
    return this.text.length > BATCH_LENGTH || performance.now() - this.lastFlush > PAUSE_MS;
  }

  async flush(): Promise<void> {
    const { text } = this;
    this.text = "";
    this.lastFlush = performance.now();
    if (process.stdout.isTTY) clearProgress();
    if (text !== "" && !process.stdout.write(text)) await once(process.stdout, "drain");
    // A closed pipe is heard of only between turns.
    await new Promise(setImmediate);
    showProgress(this.count, this.total);
  }
}

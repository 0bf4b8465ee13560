import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

const SHARED = path.resolve(__dirname, "../../../shared");

const linesOf = (file: string) => readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);

export const sharedPath = (file: string) => path.join(SHARED, file);
export const fixturePath = (file: string) => path.resolve(__dirname, "../fixtures", file);

/** The non-empty lines of a file in `../shared/data`. Call it inside `testWithShared`. */
export const dataLines = (file: string) => linesOf(sharedPath(`data/${file}`));

/** The non-empty lines of a file in `test/fixtures`. */
export const fixtureLines = (file: string) => linesOf(fixturePath(file));

/**
 * A test that reads `../shared`. Without that folder it is skipped with a notice; with it, a missing file fails.
 * `npm run test:quick` leaves it out by the end of its name.
 */
export function testWithShared(name: string, body: () => void | Promise<void>) {
  const marked = `${name} (outside data)`;
  if (existsSync(SHARED)) return test(marked, body);
  process.stderr.write(`Skipped, because ../shared is missing: ${name}\n`);
  return test.skip(marked, body);
}

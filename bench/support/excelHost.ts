// The child process of excel.ts.
import type { Batch } from "../../playground/host/protocol/batches";
import type { SafeArray } from "../../playground/host/protocol/wire";
import { openHeadless } from "../../test/support/office/headless";
import { inspector } from "../../test/support/office/inspector";
import { person } from "../../test/support/office/person";
import { peakMegabytes } from "./measure";

const headless = openHeadless(JSON.parse(process.argv[2]));
const { host } = headless;
const external = host.connect() as Record<string, (...rest: unknown[]) => void>;
const batches: Batch[] = [];
host.batches.interfere = (batch) => (batches.push(batch), {});
host.batches.faults.listen((fault) => console.error(fault));

const hands = {
  ...person(headless),
  ...inspector(headless),
  /** The round trips so far, and what they have cost the host. */
  traffic() {
    const { user, system } = process.cpuUsage();
    const most = (bytes: (batch: Batch) => number) =>
      batches.reduce((max, batch) => Math.max(max, bytes(batch)), 0);
    return {
      roundTrips: batches.length,
      largestRequest: most((batch) => batch.requestBytes),
      largestReply: most((batch) => batch.replyBytes ?? 0),
      hostSeconds: (user + system) / 1e6,
      hostMegabytes: peakMegabytes(),
    };
  },
};
export type Hands = typeof hands;

const answer = (start: (callback: (result: SafeArray) => void) => void) =>
  new Promise((resolve) => start((result) => resolve(result.toArray())));
const forward = (channel: number, payload: SafeArray) =>
  process.send!({ channel, result: payload.toArray() });
const methods = {
  ...hands,
  execute: (method, parameters) => answer((callback) => external.Execute(method, parameters, callback)),
  register: (channel) => answer((callback) => external.RegisterEvent(channel, "", forward, callback)),
};

process.on("message", async ({ id, name, rest }: { id: number; name: string; rest: unknown[] }) => {
  try {
    process.send!({ id, result: await methods[name](...rest) });
  } catch (error) {
    process.send!({ id, error });
  }
});
process.on("disconnect", () => process.exit());
process.send!(Object.keys(hands));

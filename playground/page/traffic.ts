/** Counts what passes between the add-in and the host, so that a test can tell when it has gone quiet. */
export interface Traffic {
  /** How many batches the add-in has sent. */
  roundTrips: number;
  /** How many batches and ribbon commands are under way. */
  pending: number;
  track(work: Promise<void>): Promise<void>;
  /** The same `window.external`, with its batches counted. */
  through(external: object): object;
}

interface External {
  Execute(method: number, parameters: unknown, reply: (result: unknown) => void): void;
}

const BATCH = 93;

export function createTraffic(): Traffic {
  const traffic: Traffic = {
    roundTrips: 0,
    pending: 0,
    track(work) {
      traffic.pending++;
      return work.finally(() => traffic.pending--);
    },
    through(external) {
      const host = external as External;
      const Execute: External["Execute"] = (method, parameters, reply) => {
        if (method !== BATCH) return host.Execute(method, parameters, reply);
        traffic.roundTrips++;
        const answered = new Promise((resolve) => host.Execute(method, parameters, resolve));
        traffic.track(answered.then(reply));
      };
      return Object.assign(Object.create(host), { Execute });
    },
  };
  return traffic;
}

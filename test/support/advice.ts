// Does what the add-in says: takes every offer, and every step that a message names, and checks what comes of it.
import { isDeepStrictEqual } from "node:util";

export interface Step {
  readonly label: string;
  run(): Promise<Said>;
}

/** As much of an outcome as a walk needs. */
export interface Said {
  readonly tone: string;
  readonly code: string;
  readonly message: string;
  readonly offers?: readonly Step[];
}

export interface Walk<World> {
  /** Sets the state up afresh and runs the first action. It is called once for each path, and must give the same each time. */
  start(): Promise<{ world: World; outcome: Said }>;
  /** The steps that the message names in words, as a person would take them. */
  named?(world: World, outcome: Said): Step[];
  /** Throws if the outcome is untrue of the workbook. `path` has the labels of the steps that led to it. */
  check(world: World, outcome: Said, path: readonly string[]): void | Promise<void>;
  /** The most steps in a path. */
  depth?: number;
}

/** Follows every path of advice from one state, and gives the paths. A label is taken once in a path. */
export async function followAdvice<World>({
  start,
  named,
  check,
  depth = 3,
}: Walk<World>): Promise<string[][]> {
  const walked: string[][] = [];
  const waiting: string[][] = [[]];
  for (let planned = waiting.pop(); planned; planned = waiting.pop()) {
    const { world, outcome: first } = await start();
    const path: string[] = [];
    let outcome = first;
    try {
      for (;;) {
        const steps = [...(outcome.offers ?? []), ...(named?.(world, outcome) ?? [])].filter(
          ({ label }) => path.length < depth && !path.includes(label),
        );
        // What lies on the planned part was checked by the path that planned it.
        if (isDeepStrictEqual(path.slice(0, planned.length), planned)) {
          expect(outcome.code).not.toBe("unexpected");
          await check(world, outcome, path);
          waiting.push(...steps.slice(1).map(({ label }) => [...path, label]));
          if (steps.length === 0) break;
        }
        const wanted = planned[path.length] ?? steps[0].label;
        const step = steps.find(({ label }) => label === wanted);
        if (!step) throw new Error(`"${wanted}" was not offered the second time`);
        path.push(wanted);
        outcome = await step.run();
      }
    } catch (error) {
      const body = `After ${JSON.stringify(path)}, which said "${outcome.message}":`;
      throw new Error(`${body}\n${(error as Error).message}`, { cause: error });
    }
    walked.push(path);
  }
  return walked;
}

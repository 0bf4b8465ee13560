import { type Observable, observable } from "../observable";
import type { JobWatcher } from "../worker/compute";
import type { Lesson } from "./lesson";
import { type Limit, type SearchPosition, type SearchState, startingAt } from "./search";

const MOST_CHECKPOINTS = 100;

/**
 * Moves through a search in both directions. To go back it runs forward again from a checkpoint. Those are few, and
 * thin out with age, so the memory is the same after a billion steps as after a hundred.
 */
export class LessonTimeline<State extends SearchState> {
  readonly position: Observable<SearchPosition<State>>;
  /** In rising order of steps. The first is the start. */
  checkpoints: SearchPosition<State>[];

  constructor(private readonly lesson: Pick<Lesson<State>, "start" | "run">) {
    this.checkpoints = [startingAt(lesson.start)];
    this.position = observable(this.checkpoints[0]);
  }

  /** Goes on for one slice of time at most. */
  async forward(watcher: JobWatcher, limit: Limit): Promise<SearchPosition<State>> {
    const position = await this.runFrom(watcher, this.position.get(), limit);
    this.position.set(position);
    return position;
  }

  /** Goes to that step, or to the end if that comes first. Nothing on the way is shown. */
  async seek(watcher: JobWatcher, steps: number): Promise<void> {
    this.checkpoints = this.checkpoints.filter((each, index) => index === 0 || each.steps <= steps);
    let position = this.checkpoints[this.checkpoints.length - 1];
    while (position.steps < steps && position.state.status !== "ended")
      position = await this.runFrom(watcher, position, { steps });
    this.position.set(position);
  }

  private async runFrom(
    watcher: JobWatcher,
    from: SearchPosition<State>,
    limit: Limit,
  ): Promise<SearchPosition<State>> {
    const position = await this.lesson.run(watcher, from, limit);
    if (watcher.signal.aborted) throw watcher.signal.reason;
    this.checkpoints = [...this.checkpoints.filter(({ steps }) => steps < position.steps), position];
    if (this.checkpoints.length > MOST_CHECKPOINTS) this.thin();
    return position;
  }

  /** Drops the checkpoint that leaves the smallest gap for its age. */
  private thin(): void {
    const steps = this.checkpoints.map((each) => each.steps);
    const now = steps[steps.length - 1];
    const gaps = steps.slice(1, -1).map((own, before) => (steps[before + 2] - steps[before]) / (now - own));
    this.checkpoints.splice(1 + gaps.indexOf(Math.min(...gaps)), 1);
  }
}

import { CommandType, ICommandService, IUndoRedoService, type Injector } from "@univerjs/core";
import type { Switches } from "../switches";

/** Makes a change, and gives the change that takes it back. */
export type Change = () => Change;

export type Actor = "add-in" | "person" | "co-author";

interface Entry {
  inverse: Change;
  isStoredState: boolean;
}

const SWAP = "host.mutation.swap";

/** Groups changes into steps on Univer's own undo stack, so that Ctrl+Z in the grid takes back one sync. */
export class History {
  /** Whose change is being made. Whatever the host did not begin is the person's. */
  actor: Actor = "person";
  private entries: Entry[] = [];
  private clears = false;
  private readonly stack: IUndoRedoService;
  readonly dispose: () => void;

  constructor(
    injector: Injector,
    private readonly unitID: string,
    private readonly switches: Switches,
  ) {
    this.stack = injector.get(IUndoRedoService);
    const registration = injector.get(ICommandService).registerCommand({
      id: SWAP,
      type: CommandType.MUTATION,
      handler: (_, params?: { swap(): void }) => {
        params?.swap();
        return true;
      },
    });
    this.dispose = () => registration.dispose();
  }

  apply(change: Change, isStoredState = false): void {
    this.entries.push({ inverse: change(), isStoredState });
  }

  /** The step under way holds something that Excel cannot undo, so it will empty the stack. */
  cannotUndo(): void {
    this.clears = true;
  }

  clear(): void {
    this.stack.clearUndoRedo(this.unitID);
  }

  /** Runs `work` as one undo step. */
  step<Result>(actor: Actor, work: () => Result): Result {
    this.actor = actor;
    try {
      return work();
    } finally {
      this.close();
    }
  }

  /** Takes the open step aside, for a batch that must wait midway. Gives a function that carries on with it. */
  suspend(): () => void {
    const { entries, clears, actor } = this;
    Object.assign(this, { entries: [], clears: false, actor: "person" });
    return () => void Object.assign(this, { entries, clears, actor });
  }

  rollBack(): void {
    for (const { inverse } of this.entries.splice(0).reverse()) inverse();
  }

  /** Ends the step that began when `actor` was set. */
  close(): void {
    const { actor } = this;
    const { undoStoredState, writesClearUndo } = this.switches;
    const entries = this.entries.splice(0);
    const clears = this.clears || (actor === "add-in" && writesClearUndo && entries.length > 0);
    this.clears = false;
    this.actor = "person";
    if (clears) return this.clear();
    let changes = entries
      .filter((entry) => undoStoredState || !entry.isStoredState)
      .map((entry) => entry.inverse);
    if (changes.length === 0 || actor === "co-author") return;
    const swap = (): void => void (changes = changes.reverse().map((change) => change()));
    const mutations = [{ id: SWAP, params: { swap } }];
    this.stack.pushUndoRedo({ unitID: this.unitID, undoMutations: mutations, redoMutations: [...mutations] });
  }
}

/** The change that sets something to `value`. */
export function assignment<Value>(get: () => Value, set: (value: Value) => void, value: Value): Change {
  return () => {
    const before = get();
    set(value);
    return assignment(get, set, before);
  };
}

/** The change that does `forward`, and whose inverse does `backward`. */
export function reversible(forward: () => void, backward: () => void): Change {
  return () => {
    forward();
    return reversible(backward, forward);
  };
}

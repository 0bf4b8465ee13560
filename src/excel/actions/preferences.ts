import type { GenericSchema } from "valibot";
import type { Upgrade } from "../../common/versioned";
import { ACTIVE, type ActionContext } from "../actionContext";
import { Refusal } from "../refusal";
import type { Query } from "../roundTrip";
import { type Loaded, isUnreadable, stored, noteIfUnreadable } from "../stored";
import { write } from "../write";
import { type Action, action } from "./action";
import { type Observable, observable } from "../../common/observable";

/** A puzzle's settings: kept in the workbook, set in the pane, and used by the ribbon too. */
export interface Preferences<Value> {
  readonly current: Observable<Value>;
  /** Add it to an action's first read, and pass its answer to `resolve`. */
  readonly query: Query<Loaded<Value>>;
  resolve(context: ActionContext, loaded: Loaded<Value>): Value;
  readonly load: Action<[], undefined>;
  /** Takes effect at once, and is saved when Excel allows. */
  change(change: Partial<Value>): Promise<unknown>;
  /** Says that a field shows something other than its setting, until the function that it gives is called. */
  dispute(fault: string): () => void;
  /** For an action that uses the numbers of the pane's fields: it refuses while one is disputed. */
  requireAsShown(): void;
}

export function preferences<Value extends object>(
  key: string,
  schema: GenericSchema<unknown, Value>,
  defaults: Value,
  upgrades?: readonly Upgrade[],
): Preferences<Value> {
  const store = stored({ home: "workbook", key, schema, defaults, upgrades });
  const current = observable(defaults);
  // What was set in this runtime wins over what is stored, which may be behind, unreadable or a co-author's.
  let changes: Partial<Value> = {};

  const disputes = new Set<{ fault: string }>();

  const resolve = (context: ActionContext, loaded: Loaded<Value>): Value => {
    noteIfUnreadable(context, loaded, context.words.excel.preferences);
    current.set({ ...(loaded.value ?? defaults), ...changes });
    return current.get();
  };

  const synchronize = action(
    async (context, saving: boolean) => {
      const { loaded } = await context.read(ACTIVE, { loaded: store.query });
      const value = resolve(context, loaded);
      if (saving && !isUnreadable(loaded)) await write(context, ACTIVE, store.save(value));
      return { tone: "warning", code: "preferences", message: "" };
    },
    { background: true },
  );

  // Saves go one at a time, so that an older one cannot land last; changes made meanwhile share the next.
  let lastSave: Promise<unknown> = Promise.resolve();
  let isSaveQueued = false;
  return {
    current,
    query: store.query,
    resolve,
    dispute(fault) {
      const dispute = { fault };
      disputes.add(dispute);
      return () => void disputes.delete(dispute);
    },
    requireAsShown() {
      const [first] = disputes;
      if (first) throw new Refusal("bad-argument", first.fault);
    },
    load: () => synchronize(false),
    change(change) {
      changes = { ...changes, ...change };
      current.set({ ...current.get(), ...change });
      if (isSaveQueued) return lastSave;
      isSaveQueued = true;
      return (lastSave = lastSave.then(() => {
        isSaveQueued = false;
        return synchronize(true);
      }));
    },
  };
}

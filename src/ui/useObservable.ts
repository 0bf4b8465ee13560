import { useSyncExternalStore } from "react";
import type { Observable } from "../common/observable";

export function useObservable<Value>({ subscribe, get }: Omit<Observable<Value>, "set">): Value {
  return useSyncExternalStore(subscribe, get);
}

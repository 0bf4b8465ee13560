import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Observable } from "../../common/observable";
import type { Preferences } from "../../excel/actions/preferences";

export function useObservable<Value>({ subscribe, get }: Observable<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}

/** The settings as they stand, fetched from the workbook on first use. Call it once in a tab. */
export function usePreferences<Value>(preferences: Preferences<Value>): Value {
  useEffect(() => void preferences.load(), [preferences]);
  return useObservable(preferences.current);
}

/** A group of fields that one action uses. While any holds unusable text, nothing acts on the value before it. */
export interface Validity {
  readonly isInvalid: boolean;
  /** Counts a field as invalid, for the reason given, until the function that it gives is called. */
  readonly flag: (fault: string) => () => void;
  /** What Enter does in one of the fields. */
  readonly submit: () => void;
}

/** `act` is the group's action. Pass the `preferences` that the fields set, so that the ribbon refuses too. */
export function useValidity(
  act: () => Promise<unknown>,
  preferences?: Pick<Preferences<unknown>, "dispute">,
): Validity {
  const [invalidFields, setInvalidFields] = useState(0);
  const isActing = useRef(false);
  const flag = useCallback(
    (fault: string) => {
      setInvalidFields((count) => count + 1);
      const settle = preferences?.dispute(fault);
      return () => {
        setInvalidFields((count) => count - 1);
        settle?.();
      };
    },
    [preferences],
  );
  const submit = (): void => {
    if (invalidFields > 0 || isActing.current) return;
    isActing.current = true;
    void act().finally(() => (isActing.current = false));
  };
  return { isInvalid: invalidFields > 0, flag, submit };
}

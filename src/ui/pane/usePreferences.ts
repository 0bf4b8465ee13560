import { useEffect } from "react";
import type { Preferences } from "../../excel/actions/preferences";
import { useObservable } from "../useObservable";

/** The settings as they stand, fetched from the workbook on first use. Call it once in a tab. */
export function usePreferences<Value>(preferences: Preferences<Value>): Value {
  useEffect(() => void preferences.load(), [preferences]);
  return useObservable(preferences.current);
}

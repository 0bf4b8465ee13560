import { useMemo } from "react";
import type { Editions } from "../../print/edition";
import { useObservable } from "../useObservable";

/** Settings with the seed that they will be made with. It is the same object until either differs, so a preview stays. */
export function useSeeded<Settings extends object>(
  settings: Settings,
  editions: Editions,
): Settings & { seed: number } {
  const { seed } = useObservable(editions.current);
  // Saving the settings gives an equal copy of them.
  const json = JSON.stringify(settings);
  return useMemo(() => ({ ...JSON.parse(json), seed }), [json, seed]);
}

import { createContext, useContext } from "react";
import type { Printables } from "../../print/printable";
import { useJob } from "../useJob";

/** No puzzle knows the others, so the pane says where to load them all from. */
export const PrintablesSource = createContext<() => Promise<Printables>>(async () => []);

/** Undefined until they have arrived. */
export function usePrintables(): Printables | undefined {
  const { result, error } = useJob(useContext(PrintablesSource));
  if (error) throw error;
  return result;
}

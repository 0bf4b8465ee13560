import type { ReactElement } from "react";
import { Message, Progress, useJob } from "..";
import { siteWords } from "./page";

interface Props<Module> {
  /** The same function at every render. */
  load(): Promise<Module>;
  children(module: Module): ReactElement;
}

/** A part that is fetched when it is first shown. Unlike `React.lazy`, a failure leaves the rest of the page standing. */
export function Deferred<Module>({ load, children }: Props<Module>): ReactElement {
  const { result, error } = useJob(load);
  if (result) return children(result);
  return error === undefined ? <Progress /> : <Message tone="error">{siteWords.failed}</Message>;
}

import { type ReactElement, useCallback, useState } from "react";
import { LiveRegion, VisuallyHidden } from "..";

/** `say` has a screen reader speak, even the same words again, as long as `region` is in the page. */
export function useSpeech(): { say(text: string): void; region: ReactElement } {
  const [said, setSaid] = useState({ text: "", count: 0 });
  const say = useCallback((text: string) => setSaid(({ count }) => ({ text, count: count + 1 })), []);
  const region = (
    <VisuallyHidden>
      <LiveRegion>{said.text && <p key={said.count}>{said.text}</p>}</LiveRegion>
    </VisuallyHidden>
  );
  return { say, region };
}

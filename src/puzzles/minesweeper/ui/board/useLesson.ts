import { useMemo, useState } from "react";
import type { Size } from "../../engine/board";
import type { Highlights } from "../../engine/highlights";
import type { Explanation } from "../../words/advice";
import { type Advice, highlightsOf, lessonOf } from "./advice";
import type { BoardPlacement } from "./Field";
import { namer } from "../../../../ui/cellNames";

interface Teaching {
  readonly lesson: Explanation | undefined;
  readonly highlights: Highlights;
  onPoint(step: number | undefined): void;
}

/** The advice in words, and the cells to highlight for it or for the step that is pointed at. */
export function useLesson(
  { hint, review }: Advice,
  { width, height }: Size,
  { words, origin }: BoardPlacement,
): Teaching {
  const lesson = useMemo(
    () => lessonOf({ hint, review }, namer({ width, height }, origin), words),
    [hint, review, width, height, origin, words],
  );
  const [pointed, setPointed] = useState<Explanation["steps"][number]>();
  const step = pointed && lesson?.steps.includes(pointed) ? pointed : undefined;
  const highlights = useMemo(() => highlightsOf({ hint, review }, step), [hint, review, step]);
  const onPoint = (index?: number): void =>
    setPointed(index === undefined ? undefined : lesson?.steps[index]);
  return { lesson, highlights, onPoint };
}

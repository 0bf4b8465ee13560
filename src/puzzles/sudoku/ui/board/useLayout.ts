import { type RefObject, useLayoutEffect, useState } from "react";

const WIDE_PX = 600;

/** Whether an element has room for controls beside its board. Safari 15 has no container queries. */
export function useLayout(element: RefObject<HTMLElement | null>): "wide" | "narrow" {
  const [isWide, setWide] = useState(false);
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return undefined;
    const measure = (): void => setWide(current.clientWidth >= WIDE_PX);
    const observer = new ResizeObserver(measure);
    observer.observe(current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return isWide ? "wide" : "narrow";
}

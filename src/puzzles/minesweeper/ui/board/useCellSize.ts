import { type RefObject, useLayoutEffect, useState } from "react";
import type { Size } from "../../engine/board";

export const RULER_PX = 18;
const LARGEST_PX = 40;
/** The Windows game's cells have 16 pixels. */
const SMALLEST_PX = 16;
/** Where a board has to scroll anyway. */
const SCROLLING_PX = { mouse: 24, finger: 32 };

/**
 * The side of a cell that fits the width of `frame` and, if it can, the window's height less `reserved` pixels.
 * `fits` is false where the board has to scroll sideways.
 */
export function useCellSize(
  frame: RefObject<HTMLElement>,
  { width, height }: Size,
  reserved: number,
): { side: number; fits: boolean } {
  const [room, setRoom] = useState({ across: 300, down: 300 });
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = (): void => {
      // A hidden tab has no width.
      if (element.clientWidth > 0) setRoom({ across: element.clientWidth, down: window.innerHeight });
    };
    measure();
    // Resizing the cells inside the observer's own callback is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    window.addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      window.removeEventListener("resize", measure);
    };
  }, [frame]);

  const across = Math.floor((room.across - RULER_PX - 2) / width);
  const down = Math.floor((room.down - reserved - RULER_PX) / height);
  const scrolling = SCROLLING_PX[matchMedia("(pointer: coarse)").matches ? "finger" : "mouse"];
  if (across < SMALLEST_PX) return { side: scrolling, fits: false };
  return { side: Math.min(LARGEST_PX, across, Math.max(down, scrolling - 4)), fits: true };
}

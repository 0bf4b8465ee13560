import { type RefObject, useLayoutEffect, useState } from "react";
import type { Size } from "../../engine/board";

export const RULER_PX = 18;
/** The margin opposite each ruler. */
export const EDGE_PX = 4;
const LARGEST_PX = 56;
/** The Windows game's cells have 16 pixels. */
const SMALLEST_PX = 16;
/** Where a board has to scroll anyway. */
const SCROLLING_PX = { mouse: 24, finger: 32 };
/** In a low window cells shrink further, to keep this much for the tabs, the buttons and a line of a hint. */
const LEAST_RESERVED_PX = 180;

/**
 * The side of a cell that fits the width of `frame` and, if it can, the window's height less `reserved` pixels.
 * `fits` is false where the board has to scroll sideways.
 */
export function useCellSize(
  frame: RefObject<HTMLElement>,
  { width, height }: Size,
  reserved: number,
  leastHeight: number,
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

  const across = Math.floor((room.across - RULER_PX - EDGE_PX - 2) / width);
  const down = (taken: number): number =>
    Math.floor((Math.max(room.down, leastHeight) - taken - RULER_PX - EDGE_PX) / height);
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const scrolling = SCROLLING_PX[isTouched ? "finger" : "mouse"];
  if (across < SMALLEST_PX) return { side: scrolling, fits: false };
  const squeezed = isTouched ? Infinity : Math.max(SMALLEST_PX, down(LEAST_RESERVED_PX));
  const least = Math.min(scrolling - 4, squeezed);
  return { side: Math.min(LARGEST_PX, across, Math.max(down(reserved), least)), fits: true };
}

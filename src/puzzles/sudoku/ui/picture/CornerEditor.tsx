import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef } from "react";
import type { Words } from "../../../../common/words";
import type { Picture, Point } from "../../picture/image";
import { pictureWords } from "../../words/picture";
import { ARROWS } from "./arrows";
import { PictureCanvas } from "./PictureCanvas";

interface Props {
  readonly words: Words;
  readonly picture: Picture;
  readonly corners: readonly Point[];
  onChange(corners: Point[]): void;
}

/** The whole picture, with a handle to drag to each corner of the grid. */
export function CornerEditor({ words, picture, corners, onChange }: Props): ReactElement {
  const { width, height } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const move = (index: number, x: number, y: number): void => {
    const inside = { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
    onChange(corners.map((corner, at) => (at === index ? inside : corner)));
  };
  const drag = (index: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    move(index, ((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
  };
  const nudge = (index: number, event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = Math.max(width, height) / (event.shiftKey ? 20 : 100);
    move(index, corners[index].x + arrow.x * step, corners[index].y + arrow.y * step);
  };
  return (
    <div ref={frame} className="picture-whole" style={{ maxWidth: `${(60 * width) / height}vh` }}>
      <PictureCanvas picture={picture} />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
        <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
      </svg>
      {corners.map(({ x, y }, index) => (
        <button
          key={index}
          type="button"
          className="picture-corner"
          aria-label={pictureWords(words).corner(index)}
          style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerMove={(event) => drag(index, event)}
          onKeyDown={(event) => nudge(index, event)}
        />
      ))}
    </div>
  );
}

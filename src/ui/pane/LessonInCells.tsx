import { type ReactElement, useEffect, useState } from "react";
import type { LessonFrame, LessonScene } from "../../common/lesson/lesson";
import { isSameJson } from "../../common/sameJson";
import { lessonWords } from "../../common/words/lesson";
import { type LessonSheet, addLessonSheet, drawLessonFrame } from "../../excel/actions/lessonSheet";
import { words } from "../../excel/actions/officeLanguage";
import { icons } from "..";
import { ActionButton } from "./ActionButton";

interface Props {
  readonly scene: LessonScene;
  readonly frame: LessonFrame;
}

interface Link extends Props {
  readonly sheet: LessonSheet;
  readonly isDrawing?: boolean;
}

const outlineOf = ({ board: { width, regions } }: LessonScene): unknown => [width, regions ?? []];

/** Mirrors the viewer on a sheet. One frame is on its way at a time, and those that pass meanwhile are left out. */
export function LessonInCells({ scene, frame }: Props): ReactElement {
  const text = lessonWords(words()).sheet;
  const [link, setLink] = useState<Link>();
  // A board of another shape needs another sheet.
  if (link && !isSameJson(outlineOf(link.scene), outlineOf(scene))) setLink(undefined);
  else if (link && !link.isDrawing && link.frame !== frame)
    setLink({ ...link, scene, frame, isDrawing: true });
  useEffect(() => {
    if (!link?.isDrawing) return;
    void drawLessonFrame(link.sheet, link.scene, link.frame).then(({ data: sheet }) =>
      setLink((now) => (now === link ? sheet && { ...link, sheet, isDrawing: false } : now)),
    );
  }, [link]);

  const toggle = async (): Promise<void> => {
    const sheet = link ? undefined : (await addLessonSheet(scene, frame)).data;
    setLink(sheet && { sheet, scene, frame });
  };
  return (
    <ActionButton icon={icons.grid} run={toggle}>
      {link ? text.stop : text.show}
    </ActionButton>
  );
}

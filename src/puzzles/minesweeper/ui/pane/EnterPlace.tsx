import type { ReactElement } from "react";
import { OpenBoard, SaveBoard } from "./BoardFilesSection";

/** Boards and positions from elsewhere. */
export function EnterPlace(): ReactElement {
  return (
    <>
      <OpenBoard />
      <SaveBoard />
    </>
  );
}

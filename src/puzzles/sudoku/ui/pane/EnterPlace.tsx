import type { ReactElement } from "react";
import { ColumnSection } from "./ColumnSection";
import { OpenSection } from "./OpenSection";
import { PictureSection } from "./PictureSection";
import { SetterSection } from "./SetterSection";
import { ShapeSection } from "./ShapeSection";
import { TypeSection } from "./TypeSection";

/** The ways to bring in a puzzle of one's own. */
export function EnterPlace(): ReactElement {
  return (
    <>
      <TypeSection />
      <PictureSection />
      <ShapeSection />
      <OpenSection />
      <SetterSection />
      <ColumnSection />
    </>
  );
}

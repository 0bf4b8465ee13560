import type { ReactElement } from "react";
import { InsertSection } from "./InsertSection";
import { SpecialSquares } from "./SpecialSquares";

/** The ways to put a square into cells. */
export function MakePlace(): ReactElement {
  return (
    <>
      <InsertSection />
      <SpecialSquares />
    </>
  );
}

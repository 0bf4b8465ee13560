import type { ReactElement } from "react";
import { Rules } from "./HowToPlay";
import { OpeningSection } from "./OpeningSection";

/** How the game is played and solved. */
export function LearnPlace(): ReactElement {
  return (
    <>
      <Rules />
      <OpeningSection />
    </>
  );
}

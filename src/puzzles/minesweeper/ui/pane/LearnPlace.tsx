import type { ReactElement } from "react";
import { RulesOfPlay } from "./HowToPlay";
import { OpeningSection } from "./OpeningSection";

/** How the game is played and solved. */
export function LearnPlace(): ReactElement {
  return (
    <>
      <RulesOfPlay />
      <OpeningSection />
    </>
  );
}

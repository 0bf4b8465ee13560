import type { ReactElement } from "react";
import { BacktrackSection } from "./BacktrackSection";
import { DisplaySection } from "./study/DisplaySection";
import { PracticeSection } from "./study/PracticeSection";
import { RatingSection } from "./study/RatingSection";
import { SelectedStep } from "./study/SelectedStep";
import { StepsSection } from "./study/StepsSection";

/** How puzzles are solved. */
export function LearnPlace(): ReactElement {
  return (
    <>
      <SelectedStep />
      <StepsSection />
      <PracticeSection />
      <BacktrackSection />
      <RatingSection />
      <DisplaySection />
    </>
  );
}

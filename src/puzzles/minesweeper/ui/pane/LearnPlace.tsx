import type { ReactElement } from "react";
import { Rules } from "./HowToPlay";

/** How the game is played and solved. */
export function LearnPlace(): ReactElement {
  return (
    <>
      <Rules />
    </>
  );
}

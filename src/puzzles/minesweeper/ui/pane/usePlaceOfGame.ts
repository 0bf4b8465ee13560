import { useEffect } from "react";
import { latestOutcome } from "../../../../excel/actions/activity";
import { turnToPlace } from "../../../../excel/actions/places";
import { useObservable } from "../../../../ui";
import { scrollToTop } from "../../../../ui/pane";

/** A new game and a hint are seen on the board. */
export function usePlaceOfGame(): void {
  const outcome = useObservable(latestOutcome);
  useEffect(() => {
    if (outcome?.code === "new-game" || outcome?.code.startsWith("hint-")) turnToPlace("minesweeper", "play");
    if (outcome?.code === "new-game") scrollToTop(document.getElementById("panel-minesweeper-play"));
  }, [outcome]);
}

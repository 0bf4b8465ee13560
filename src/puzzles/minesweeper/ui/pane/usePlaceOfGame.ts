import { useEffect } from "react";
import { latestOutcome } from "../../../../excel/actions/activity";
import { turnToPlace } from "../../../../excel/actions/places";
import { useObservable } from "../../../../ui";

/** A new game and a hint are seen on the board. */
export function usePlaceOfGame(): void {
  const outcome = useObservable(latestOutcome);
  useEffect(() => {
    if (outcome?.code === "new-game" || outcome?.code.startsWith("hint-")) turnToPlace("minesweeper", "play");
    if (outcome?.code === "new-game") document.getElementById("panel-minesweeper-play")?.scrollTo(0, 0);
  }, [outcome]);
}

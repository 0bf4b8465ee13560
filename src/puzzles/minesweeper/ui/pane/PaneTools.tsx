import { type ComponentProps, type ReactElement, useEffect, useRef } from "react";
import { latestOutcome } from "../../../../excel/actions/activity";
import { useObservable } from "../../../../ui";
import { GameTools } from "../board/GameTools";
import "./tools.css";

/** The buttons under the board. Messages come next, and the coach's lesson, of which neither repeats the other. */
export function PaneTools(props: ComponentProps<typeof GameTools>): ReactElement {
  const outcome = useObservable(latestOutcome);
  const tellsLoss = outcome?.code === "lost";
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const board = element.current?.parentElement;
    if (!board || !outcome?.code.startsWith("hint-")) return;
    // The words come into sight only as far as the cells stay in it.
    for (const part of [".mines-lesson", ".mines-window"])
      board.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  return (
    <div ref={element} className="mines-pane-tools" data-replies data-tells-loss={tellsLoss || undefined}>
      <GameTools {...props} isTakeBackOffered={tellsLoss} />
    </div>
  );
}

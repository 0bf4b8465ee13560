import { type ReactElement, useState } from "react";
import type { ToolHandlers } from "../board/GameTools";
import { type BoardProps, MinesweeperBoard } from "../board/MinesweeperBoard";
import { B2 } from "../../../../ui/cellNames";
import { PaneTools } from "./PaneTools";
import { largeBoard, openLargeBoard } from "../../actions/largeBoard";
import { icons, useObservable } from "../../../../ui";
import { ActionButton, InLargeWindow } from "../../../../ui/pane";

export interface DrawnBoardProps
  extends
    Pick<
      BoardProps,
      | "state"
      | "words"
      | "advice"
      | "safeStart"
      | "flagging"
      | "oneClickChord"
      | "now"
      | "onFlagging"
      | "onPlay"
      | "onRestart"
    >,
    ToolHandlers {
  readonly showsOdds: boolean;
}

/** For the tabs, the dashboard, the buttons above and below, and a short hint. */
const RESERVED_PX = 340;

/** A board up to this size has large cells in any pane. */
const ROOMY_SIDE = 10;

/** The playable board, in the pane or in a larger window. */
export function DrawnBoard(props: DrawnBoardProps): ReactElement {
  const { state, words } = props;
  const isLarge = useObservable(largeBoard.isOpen);
  const [fits, setFits] = useState(true);
  if (isLarge) return <InLargeWindow onClose={largeBoard.close} />;
  const opener = (
    <ActionButton icon={icons.expand} run={openLargeBoard}>
      {words.pane.largeWindow.open}
    </ActionButton>
  );
  return (
    <>
      {!fits && opener}
      <MinesweeperBoard
        {...props}
        origin={B2}
        reserved={RESERVED_PX}
        tools={<PaneTools {...props} />}
        onFit={setFits}
      />
      {fits && Math.max(state.width, state.height) > ROOMY_SIDE && opener}
    </>
  );
}

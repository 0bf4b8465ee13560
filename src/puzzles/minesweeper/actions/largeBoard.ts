// The window in which a board that is too wide for the pane is played.
import { type Dialog, openDialog } from "../../../excel/dialog";
import { latestOutcome } from "../../../excel/actions/activity";
import { environment } from "../../../excel/actions/environment";
import { observable } from "../../../common/observable";
import { boardWords } from "../words";

export const largeBoard = observable<Dialog | undefined>(undefined);

/** While it is, the game is in sight, whatever the pane and the sheet show. */
export const isLargeBoardInSight = observable(false);

export async function openLargeBoard(onMessage: (message: string, dialog: Dialog) => void): Promise<void> {
  const onClosed = (): void => {
    largeBoard.set(undefined);
    isLargeBoardInSight.set(false);
  };
  // Before 1.2 a window could not be told the game.
  const dialog =
    Office.context.requirements.isSetSupported("DialogApi", "1.2") &&
    (await openDialog({ page: "board.html", width: 80, height: 85, onMessage, onClosed }));
  if (!dialog) {
    const message = boardWords(environment().words).largeFailed;
    return latestOutcome.set({ tone: "warning", code: "no-window", message });
  }
  largeBoard.set(dialog);
  isLargeBoardInSight.set(true);
}

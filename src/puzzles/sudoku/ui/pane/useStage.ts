import { useSyncExternalStore } from "react";
import { activeGame } from "../../actions/play/games";
import { useObservable } from "../../../../ui";

/** What the active sheet holds: no sudoku, one that is being typed, or a game. */
export type Stage = "none" | "draft" | "playing" | "finished";

const never = (): (() => void) => () => undefined;

export function useStage(): Stage {
  const game = useObservable(activeGame);
  const isDraft = useSyncExternalStore(game?.isDraft.subscribe ?? never, () => game?.isDraft.get());
  const status = useSyncExternalStore(game?.runner.subscribe ?? never, () => game?.runner.view.state.status);
  return !game ? "none" : isDraft ? "draft" : status === "finished" ? "finished" : "playing";
}

import type { ReactElement } from "react";
import { BoardInput } from "../../boards/minesweeper/BoardInput";
import { BoardOutput } from "../../boards/minesweeper/BoardOutput";
import type { GameState } from "../../engines/minesweeper/game";
import type { KnownBoard } from "../../engines/minesweeper/knownBoard";
import { words } from "../../officeLanguage";
import { Section } from "../controls";

interface Props {
  readonly state: GameState | undefined;
  onBoard(board: KnownBoard): void;
  /** The mines are about to be copied or saved, which is help if the game is under way. */
  onReveal(): void;
}

export function BoardFilesSection({ state, onBoard, onReveal }: Props): ReactElement {
  return (
    <Section title={words().minesweeperBoard.files.title}>
      <BoardOutput state={state} words={words()} onReveal={onReveal} />
      <BoardInput words={words()} onBoard={onBoard} />
    </Section>
  );
}

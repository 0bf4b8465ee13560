import type { ReactElement } from "react";
import { BoardInput } from "../board/BoardInput";
import { BoardOutput } from "../board/BoardOutput";
import type { Game } from "../../engine/game";
import type { KnownBoard } from "../../engine/knownBoard";
import { words } from "../../../../excel/actions/officeLanguage";
import { Section } from "../../../../ui/pane";
import { boardWords } from "../../words";

interface Props {
  readonly game: Game | undefined;
  readonly safeStart?: number;
  onBoard(board: KnownBoard): void;
  /** The mines are about to be copied or saved, which is help if the game is under way. */
  onReveal(): void;
}

export function BoardFilesSection({ onBoard, ...output }: Props): ReactElement {
  const play = (board: KnownBoard): void => {
    onBoard(board);
    document.getElementById("panel-minesweeper")?.scrollTo(0, 0);
  };
  return (
    <Section title={boardWords(words()).files.title}>
      <BoardOutput {...output} words={words()} />
      <BoardInput words={words()} onBoard={play} />
    </Section>
  );
}

import type { ReactElement } from "react";
import { B2 } from "../../boards/names";
import { Replay } from "../../boards/minesweeper/Replay";
import type { Game } from "../../engines/minesweeper/game";
import { words } from "../../officeLanguage";
import { Section } from "../controls";

export function ReplaySection({ game }: { readonly game: Game }): ReactElement {
  return (
    <Section title={words().minesweeperBoard.replay.title}>
      <Replay game={game} words={words()} origin={B2} />
    </Section>
  );
}

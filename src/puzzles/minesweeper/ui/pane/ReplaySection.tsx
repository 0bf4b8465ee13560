import type { ReactElement } from "react";
import { B2 } from "../../../../ui/cellNames";
import { Replay } from "../board/Replay";
import type { Game } from "../../engine/game";
import { words } from "../../../../excel/actions/officeLanguage";
import { Section } from "../../../../ui/pane";

export function ReplaySection({ game }: { readonly game: Game }): ReactElement {
  return (
    <Section title={words().minesweeperBoard.replay.title}>
      <Replay game={game} words={words()} origin={B2} />
    </Section>
  );
}

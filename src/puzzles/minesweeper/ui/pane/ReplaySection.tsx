import type { ReactElement } from "react";
import { B2 } from "../../../../ui/cellNames";
import { Replay } from "../board/Replay";
import type { Game } from "../../engine/game";
import { words } from "../../../../excel/actions/officeLanguage";
import { boardWords } from "../../words";
import { Disclosure, icons } from "../../../../ui";
import { ActionButton } from "../../../../ui/pane";
import { openLargeStudy } from "../../actions/largeBoard";

export function ReplaySection({ game }: { readonly game: Game }): ReactElement {
  return (
    <Disclosure icon={icons.play} title={boardWords(words()).replay.title}>
      <Replay game={game} words={words()} origin={B2} />
      <ActionButton icon={icons.expand} run={() => openLargeStudy({ replay: game })}>
        {words().pane.largeWindow.open}
      </ActionButton>
    </Disclosure>
  );
}

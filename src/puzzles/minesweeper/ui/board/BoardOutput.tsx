import { type ReactElement, useMemo } from "react";
import { saveFile } from "../../../../common/device/saveFile";
import { writeBoardLink } from "../../engine/files/link";
import { writeMbf } from "../../engine/files/mbf";
import type { Game } from "../../engine/game";
import { boardOfGame, rowsOf } from "../../engine/knownBoard";
import type { Words } from "../../../../common/words";
import { useCopying } from "../../../../ui/useCopying";
import { boardWords } from "../../words";

interface Props {
  readonly game: Game | undefined;
  /** Where the game began, if its mines were laid beforehand. */
  readonly safeStart?: number;
  readonly words: Words;
  /** The mines are about to be given out, which is help if the game is under way. */
  onReveal(): void;
}

/** Shares a game's board as a link, copies it as rows, or saves it as MBF. */
export function BoardOutput({ game, safeStart, words, onReveal }: Props): ReactElement {
  const text = boardWords(words).files;
  const board = useMemo(() => game && boardOfGame(game), [game]);
  const { copy, offer, notice } = useCopying(board?.minefield, words);
  if (!board) return <p className="board-note">{text.noMinesYet}</p>;

  const share = (): void =>
    copy(writeBoardLink(location.href, { ...board, start: safeStart ?? board.start }), words.links.copied);
  const copyRows = (): void => copy(rowsOf(board).join("\n"), text.copied);
  const save = (): void => {
    const bytes = writeMbf(rowsOf(board));
    saveFile({ name: `${board.width}x${board.height}-${board.mines}.mbf`, bytes });
    // Desktop Excel's pane can drop a download without a word.
    offer(Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(" "), text.saveNote);
  };
  const button = (label: string, give: () => void): ReactElement => (
    <button
      type="button"
      onClick={() => {
        onReveal();
        give();
      }}
    >
      {label}
    </button>
  );
  return (
    <div className="board-stack">
      <div className="board-buttons">
        {button(words.links.share, share)}
        {button(text.copy, copyRows)}
        {button(text.save, save)}
      </div>
      {notice}
    </div>
  );
}

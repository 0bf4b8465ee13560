import { type ReactElement, useState } from "react";
import { toRows } from "../../engines/minesweeper/board";
import { writeMbf } from "../../engines/minesweeper/files/mbf";
import type { GameState } from "../../engines/minesweeper/game";
import type { Words } from "../../i18n";
import "./panels.css";

interface Props {
  readonly state: GameState | undefined;
  readonly words: Words;
  /** The mines are about to be shown, which is help if the game is under way. */
  onReveal(): void;
}

/** A message about one board, and text to copy where the page may not use the clipboard or save a file. */
interface Notice {
  readonly minefield: string;
  readonly message: string;
  readonly copy?: string;
}

const KEEP_FILE_MS = 60_000;

export function BoardOutput({ state, words, onReveal }: Props): ReactElement {
  const text = words.minesweeperBoard.files;
  const [notice, setNotice] = useState<Notice>();
  if (!state?.minefield) return <p className="mines-note">{text.noMinesYet}</p>;
  const { minefield, width, height, mines } = state;
  const rows = toRows(state, minefield);

  const copy = async (copied: string, message: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(copied);
      setNotice({ minefield, message });
    } catch {
      setNotice({ minefield, message: text.copyByHand, copy: copied });
    }
  };
  const copyRows = (): void => {
    onReveal();
    void copy(rows.join("\n"), text.copied);
  };
  // Desktop Excel's pane can drop a download without a word.
  const save = (): void => {
    onReveal();
    const bytes = writeMbf(rows);
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${width}x${height}-${mines}.mbf` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(" ");
    setNotice({ minefield, message: text.saveNote, copy: hex });
  };

  const shown = notice?.minefield === minefield ? notice : undefined;
  return (
    <div className="mines-board">
      <div className="mines-buttons">
        <button type="button" onClick={copyRows}>
          {text.copy}
        </button>
        <button type="button" onClick={save}>
          {text.save}
        </button>
      </div>
      <p aria-live="polite">{shown?.message}</p>
      {shown?.copy && (
        <textarea
          readOnly
          rows={3}
          aria-label={shown.message}
          value={shown.copy}
          onFocus={(event) => event.target.select()}
        />
      )}
    </div>
  );
}

import { type ReactElement, useId, useRef, useState } from "react";
import { PuzzleError } from "../../../../common/errors";
import { bytesOf } from "../../../../common/files/chosen";
import { describeFileError } from "../../../../common/files/words";
import { linkFaultOf } from "../../../../game/links";
import { faultOf, requireReadableLength } from "../../engine/files/faults";
import { readBoardLink } from "../../engine/files/link";
import { readBoard } from "../../engine/files/readBoard";
import { type PastedPosition, readPosition } from "../../engine/files/readPosition";
import { type KnownBoard, knownBoard } from "../../engine/knownBoard";
import type { Words } from "../../../../common/words";
import "./panels.css";
import { PositionView } from "./PositionView";
import { boardWords } from "../../words";

interface Props {
  readonly words: Words;
  onBoard(board: KnownBoard): void;
}

/** Takes a board to play from a file or a paste, or a position to analyse. */
export function BoardInput({ words, onBoard }: Props): ReactElement {
  const text = boardWords(words).files;
  const [pasted, setPasted] = useState("");
  const [fault, setFault] = useState("");
  const [position, setPosition] = useState<PastedPosition>();
  const picker = useRef<HTMLInputElement>(null);
  const noteId = useId();

  const attempt = async (read: () => unknown): Promise<void> => {
    setFault("");
    setPosition(undefined);
    try {
      await read();
    } catch (error) {
      const found = faultOf(error);
      const ofFile = error instanceof PuzzleError && describeFileError(words, error, "minesweeper");
      const ofLink = linkFaultOf(error);
      setFault(found ? text.fault(found) : ofLink ? words.links.faults[ofLink] : ofFile || text.failed);
    }
  };
  const openFile = async (file: File): Promise<void> => {
    requireReadableLength(file.size);
    const { readBoardFile } = await import(
      /* webpackChunkName: "board-file" */ "../../engine/files/readBoardFile"
    );
    onBoard(knownBoard(await readBoardFile(await bytesOf(file))));
  };

  return (
    <div className="board-stack">
      <label>
        {text.paste}
        <textarea
          rows={4}
          wrap="off"
          spellCheck={false}
          aria-describedby={noteId}
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
        />
      </label>
      <p id={noteId} className="board-note">
        {text.pasteNote}
      </p>
      <div className="board-buttons">
        <button
          type="button"
          onClick={() => void attempt(() => onBoard(readBoardLink(pasted) ?? knownBoard(readBoard(pasted))))}
        >
          {text.play}
        </button>
        <button type="button" onClick={() => void attempt(() => setPosition(readPosition(pasted)))}>
          {text.analyze}
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          {text.open}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied, so that the same file can be chosen again.
          if (file) void attempt(() => openFile(file)).then(() => (target.value = ""));
        }}
      />
      {fault && (
        <p role="alert" className="board-fault">
          {fault}
        </p>
      )}
      {position && (
        <PositionView key={position.view.join() + position.mines} position={position} words={words} />
      )}
    </div>
  );
}

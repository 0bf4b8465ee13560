import { type ReactElement, useEffect, useRef, useState } from "react";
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
import { Button, FilePicker, Message, Stack, TextArea, icons } from "../../../../ui";
import { PositionView } from "./PositionView";
import { boardWords } from "../../words";

interface Props {
  readonly words: Words;
  onBoard(board: KnownBoard): void;
  /** Where there is a larger window for a position. */
  onEnlarge?(position: PastedPosition): void;
  /** Where the page shows a position itself. */
  onPosition?(position: PastedPosition): void;
}

/** Takes a board to play from a file or a paste, or a position to analyse. */
export function BoardInput({ words, onBoard, onEnlarge, onPosition }: Props): ReactElement {
  const text = boardWords(words).files;
  const [pasted, setPasted] = useState("");
  const [fault, setFault] = useState("");
  const [position, setPosition] = useState<PastedPosition>();
  const reply = useRef<HTMLDivElement>(null);
  useEffect(() => void reply.current?.scrollIntoView({ block: "nearest" }), [fault, position]);

  const attempt = async (read: () => unknown): Promise<void> => {
    setFault("");
    setPosition(undefined);
    try {
      await read();
    } catch (error) {
      const found = faultOf(error);
      const ofFile = error instanceof PuzzleError && describeFileError(words, error, text.kindsRead);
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
    <Stack>
      <FilePicker
        label={text.open}
        onFiles={([file]) => void attempt(() => openFile(file))}
        action={
          <Button onClick={() => void attempt(() => (onPosition ?? setPosition)(readPosition(pasted)))}>
            {text.analyze}
          </Button>
        }
      >
        <TextArea
          monospace
          wrap="off"
          label={text.paste}
          hint={text.pasteNote}
          value={pasted}
          onChange={setPasted}
        />
        <Button
          primary
          icon={icons.play}
          onClick={() => void attempt(() => onBoard(readBoardLink(pasted) ?? knownBoard(readBoard(pasted))))}
        >
          {text.play}
        </Button>
      </FilePicker>
      {(fault || position) && (
        <div ref={reply}>
          {fault && (
            <Message tone="error" role="alert">
              {fault}
            </Message>
          )}
          {position && (
            <PositionView
              key={position.view.join() + position.mines}
              position={position}
              words={words}
              onEnlarge={onEnlarge}
            />
          )}
        </div>
      )}
    </Stack>
  );
}

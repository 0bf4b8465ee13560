import { type ReactElement, useContext, useState } from "react";
import { FileButton } from "../../ui/print/FileButton";
import { PuzzleError } from "../../common/errors";
import type { Puzzle } from "../../puzzles/sudoku/engine/puzzle";
import { describeOwnError, textOfFile } from "../../puzzles/sudoku/print/ownPuzzles";
import { bookFormWords } from "../../print/words";
import { compute } from "../../common/worker/compute";
import { Labelled, PageWords, Section } from "./controls";
import type { Work } from "./useWork";

interface Props {
  readonly work: Work;
  readonly isOpen: boolean;
  onPuzzles(puzzles: readonly Puzzle[]): void;
}

export function OwnPuzzlesSection({ work, isOpen, onPuzzles }: Props): ReactElement {
  const words = useContext(PageWords);
  const text = bookFormWords(words);
  const [pasted, setPasted] = useState("");
  const take = (file: Blob, source: string): void =>
    work.start(
      async (watcher) => {
        const puzzles = await compute(watcher, "readBookPuzzles", await textOfFile(file));
        onPuzzles(puzzles);
        return { message: text.ownInUse(puzzles.length, source) };
      },
      (error) =>
        error instanceof PuzzleError
          ? describeOwnError(words, error, source)
          : words.excel.unexpected(String(error)),
    );
  return (
    <Section title={text.own} isOpen={isOpen}>
      <FileButton onFile={(file) => take(file, file.name)}>
        {(open) => (
          <button type="button" onClick={open}>
            {text.chooseFile}
          </button>
        )}
      </FileButton>
      <Labelled label={text.paste}>
        {(id) => (
          <textarea
            id={id}
            rows={4}
            wrap="off"
            spellCheck={false}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        )}
      </Labelled>
      <button type="button" onClick={() => take(new Blob([pasted]), text.pasted)}>
        {text.usePasted}
      </button>
    </Section>
  );
}

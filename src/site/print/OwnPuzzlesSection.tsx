import { type ReactElement, useState } from "react";
import type { Words } from "../../common/words";
import type { Puzzle } from "../../puzzles/sudoku/engine/puzzle";
import { describeOwnError } from "../../puzzles/sudoku/print/ownPuzzles";
import { bookFormWords } from "../../print/words";
import { bytesOf } from "../../common/files/chosen";
import { compute } from "../../common/worker/compute";
import { type Report, failure } from "./report";
import { Button, Disclosure, FilePicker, TextArea, type Job } from "../../ui";

interface Props {
  readonly words: Words;
  readonly job: Job<Report | undefined>;
  readonly isOpen: boolean;
  onPuzzles(puzzles: readonly Puzzle[]): void;
}

export function OwnPuzzlesSection({ words, job, isOpen, onPuzzles }: Props): ReactElement {
  const text = bookFormWords(words);
  const [pasted, setPasted] = useState("");
  const take = (file: Blob, source: string): void =>
    void job.start(async (watcher) => {
      try {
        const puzzles = await compute(watcher, "sudoku.readForBook", await bytesOf(file));
        onPuzzles(puzzles);
        return { message: text.ownInUse(puzzles.length, source) };
      } catch (error) {
        return failure(words, error, (known) => describeOwnError(words, known, source));
      }
    });
  return (
    <Disclosure title={text.own} startsOpen={isOpen}>
      <FilePicker label={text.chooseFile} onFiles={([file]) => take(file, file.name)}>
        <TextArea label={text.paste} monospace wrap="off" value={pasted} onChange={setPasted} />
        <Button onClick={() => take(new Blob([pasted]), text.pasted)}>{text.usePasted}</Button>
      </FilePicker>
    </Disclosure>
  );
}

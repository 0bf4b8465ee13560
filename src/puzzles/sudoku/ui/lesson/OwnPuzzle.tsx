import { type ReactElement, type ReactNode, useState } from "react";
import { PuzzleError } from "../../../../common/errors";
import type { Words } from "../../../../common/words";
import { lessonWords } from "../../../../common/words/lesson";
import { compute } from "../../../../common/worker/compute";
import { Button, Disclosure, LiveRegion, Message, Row, TextArea, icons, useJob } from "../../../../ui";
import { conflictIn } from "../../engine/conflicts";
import type { Puzzle } from "../../engine/puzzle";
import { hasRules } from "../../engine/rules";
import { shapeOf } from "../../engine/shape";
import { backtrackWords } from "../../words/backtrack";
import { describeError, positionIn } from "../../words/errors";

/** The search first has to back up within a hundred steps, and each experiment goes visibly wrong. */
export const EXAMPLE: Puzzle = {
  givens: Array.from(
    "020050000000807502069000874000500943035090610948001000782000460604208000000040080",
    Number,
  ),
};

const EMPTY: Puzzle = { givens: new Array<number>(81).fill(0) };

/** Draws a further way to get a puzzle, which it hands to `take`. */
export type PuzzleInput = (take: (puzzle: Puzzle) => void) => ReactNode;

interface Props {
  readonly words: Words;
  readonly source?: PuzzleInput;
  onPuzzle(puzzle: Puzzle): void;
}

export function OwnPuzzle({ words, source, onPuzzle }: Props): ReactElement {
  const text = backtrackWords(words);
  const [pasted, setPasted] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const { start, cancel, error } = useJob();
  const describe = (fault: unknown): string =>
    fault instanceof PuzzleError
      ? describeError(words, fault, positionIn(words, fault))
      : lessonWords(words).failed;

  const take = (puzzle: Puzzle): void => {
    cancel();
    const { givens, regions } = puzzle;
    const shape = shapeOf(puzzle);
    const conflict = conflictIn(shape, givens);
    if (hasRules({ ...puzzle, regions: undefined })) return setRefusal(text.otherRules);
    setRefusal(conflict && describeError(words, conflict, positionIn(words, conflict, shape.size)));
    if (!conflict) onPuzzle({ givens, regions });
  };
  const read = (): void => {
    setRefusal(undefined);
    void start(async (watcher) => take(await compute(watcher, "sudoku.read", pasted)));
  };
  const fault = error === undefined ? refusal : describe(error);
  return (
    <Disclosure icon={icons.edit} title={text.own}>
      {source?.(take)}
      <TextArea
        monospace
        rows={3}
        label={text.paste}
        hint={text.pasteHint}
        value={pasted}
        onChange={setPasted}
      />
      <Row>
        <Button onClick={read}>{text.use}</Button>
        <Button onClick={() => take(EXAMPLE)}>{text.example}</Button>
        <Button onClick={() => take(EMPTY)}>{text.empty}</Button>
      </Row>
      <LiveRegion staysInSight>{fault && <Message tone="warning">{fault}</Message>}</LiveRegion>
    </Disclosure>
  );
}

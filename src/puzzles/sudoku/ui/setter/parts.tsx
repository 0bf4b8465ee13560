import type { ReactElement } from "react";
import { PuzzleError } from "../../../../common/errors";
import type { Words } from "../../../../common/words";
import type { NameCell } from "../../../../common/words/parts";
import { Button, Checkbox, Disclosure, LiveRegion, Message, Progress, Select } from "../../../../ui";
import { emptyDraft } from "../../device/draft";
import { WHOLE_GRID_RULES, withFlag } from "../../engine/clueEdits";
import { cellsWithoutRegion } from "../../engine/drafting";
import { everyDigit } from "../../engine/play/position";
import { sizeOfPuzzle } from "../../engine/puzzle";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../engine/units";
import { kindWords, ruleWords } from "../../words";
import { describeError } from "../../words/errors";
import { setterWords } from "../../words/setter";
import type { Drafting } from "./useDraft";

interface Props {
  readonly words: Words;
  readonly drafting: Drafting;
}

const TONES = { none: "error", unique: "success", multiple: "info", unknown: "warning" } as const;

export const faultText = (words: Words, error: unknown, nameCell: NameCell): string =>
  error instanceof PuzzleError
    ? describeError(words, error, nameCell)
    : words.excel.unexpected(String(error));

/** No solution, one or several. */
export function SolutionCount({
  words,
  drafting,
  nameCell,
}: Props & { readonly nameCell: NameCell }): ReactElement {
  const text = setterWords(words);
  const { isRunning, progress, result, error, cancel } = drafting.job;
  const isEmpty = JSON.stringify(drafting.draft) === JSON.stringify(emptyDraft(sizeOfPuzzle(drafting.draft)));
  const undecided = result?.status === "multiple" ? result.undecided.flat().length : 0;
  const regionless = cellsWithoutRegion(drafting.draft).length;
  return (
    <div className="sudoku-verdict">
      <LiveRegion>
        {regionless > 0 && <Message tone="info">{kindWords(words).stillToEnter(regionless, 0)}</Message>}
        {result && (
          <Message tone={TONES[result.status]} data-verdict={result.status}>
            {isEmpty
              ? text.empty
              : words.sentences([text.verdicts[result.status], undecided > 0 && text.undecided(undecided)])}
          </Message>
        )}
        {error !== undefined && <Message tone="error">{faultText(words, error, nameCell)}</Message>}
      </LiveRegion>
      {isRunning && <Progress label={text.counting} value={progress} onCancel={cancel} />}
      {!isRunning && !result && !error && regionless === 0 && (
        <Button onClick={drafting.surveyAgain}>{text.again}</Button>
      )}
    </div>
  );
}

/** The rules that have no cells of their own. */
export function WholeGrid({ words, drafting: { draft, change } }: Props): ReactElement {
  const names = ruleWords(words);
  return (
    <Disclosure title={setterWords(words).wholeGrid}>
      <Checkbox
        label={names.diagonals.name}
        value={Boolean(draft.diagonals)}
        onChange={(isOn) => change({ ...draft, diagonals: isOn || undefined })}
      />
      {WHOLE_GRID_RULES.map((kind) => (
        <Checkbox
          key={kind}
          label={names[kind].name}
          value={Boolean(draft.rules?.some((rule) => rule.kind === kind))}
          onChange={(isOn) => change(withFlag(draft, kind, isOn))}
        />
      ))}
    </Disclosure>
  );
}

/** Another size starts an empty grid. Undo brings the last one back. */
export function DraftSize({ words, drafting: { draft, change } }: Props): ReactElement {
  return (
    <Select
      label={kindWords(words).pane.size}
      value={sizeOfPuzzle(draft)}
      options={everyDigit(LARGEST_SIZE).filter((size) => size >= SMALLEST_SIZE)}
      name={(size) => `${size}×${size}`}
      onChange={(size) => change(emptyDraft(size))}
    />
  );
}

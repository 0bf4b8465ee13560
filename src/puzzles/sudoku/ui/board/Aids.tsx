// What is written beside the board.
import type { ReactElement } from "react";
import type { Words } from "../../../../common/words";
import type { NameCell } from "../../../../common/words/parts";
import { LiveRegion, Message } from "../../../../ui";
import type { SudokuRunner } from "../../engine/play/runner";
import { hintText } from "../../words/playParts";
import { cageSets } from "../../engine/play/possible";
import type { Shape } from "../../engine/shape";
import { playWords, ruleWords } from "../../words";

/** No cage of a 9×9 has more. */
const MOST_SETS = 12;

interface Props {
  readonly shape: Shape;
  readonly words: Words;
}

interface HintProps {
  readonly runner: SudokuRunner;
  readonly words: Words;
  readonly nameCell: NameCell;
  readonly offersApply: boolean;
  obey(intent: { kind: "apply" | "close" }): void;
}

export function HintMessage({
  runner: { view },
  words,
  nameCell,
  offersApply,
  obey,
}: HintProps): ReactElement {
  const apply = { label: playWords(words).controls.apply, run: () => obey({ kind: "apply" }) };
  return (
    <LiveRegion staysInSight>
      {view.hint && view.state.status === "playing" && (
        <Message
          id="hint"
          offers={offersApply && !view.isEarlier ? [apply] : []}
          onDismiss={() => obey({ kind: "close" })}
        >
          {hintText(words, view, nameCell)}
        </Message>
      )}
    </LiveRegion>
  );
}

/** Each rule beyond rows, columns and boxes. */
export function RuleList({ shape, words }: Props): ReactElement | null {
  const kinds = [
    ...(shape.box ? [] : (["regions"] as const)),
    ...(shape.diagonals ? (["diagonals"] as const) : []),
    ...(shape.cages.length > 0 ? (["cages"] as const) : []),
    ...new Set(shape.rules.map(({ kind }) => kind)),
  ];
  if (kinds.length === 0) return null;
  return (
    <ul className="sudoku-rules" aria-label={playWords(words).board.rules}>
      {kinds.map((kind) => (
        <li key={kind}>
          <b>{ruleWords(words)[kind].name}</b> {ruleWords(words)[kind].sentence(shape.size)}
        </li>
      ))}
    </ul>
  );
}

/** The sets of digits that the cage of `cell` can hold. */
export function CageSets({
  shape,
  words,
  digits,
  cell,
}: Props & { readonly digits: readonly number[]; readonly cell: number }): ReactElement | null {
  if (shape.cages.length === 0) return null;
  const text = playWords(words).board;
  const cage = shape.cages[shape.cageOf[cell]];
  const sets = cage ? cageSets(shape.size, cage, digits) : [];
  return (
    <p className="sudoku-cage-sets">
      {cage?.sum > 0 && (
        <>
          <b>{text.cageSets(cage.sum, cage.cells.length)}</b> {sets.length === 0 && text.noSets}
          {sets.slice(0, MOST_SETS).map((set) => (
            <span key={String(set)}>{set.join(shape.size > 9 ? "," : "")} </span>
          ))}
          {sets.length > MOST_SETS && "…"}
        </>
      )}
    </p>
  );
}

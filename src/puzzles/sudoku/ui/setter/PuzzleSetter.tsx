import { type KeyboardEvent, type ReactElement, useMemo, useRef, useState } from "react";
import { readCell } from "../../../../common/cells";
import type { Words } from "../../../../common/words";
import {
  Button,
  Disclosure,
  LiveRegion,
  Message,
  Note,
  Row,
  Select,
  Stack,
  Switch,
  TextField,
  VisuallyHidden,
  icons,
} from "../../../../ui";
import { emptyDraft } from "../../device/draft";
import {
  type Draft,
  TOOLS,
  type Tool,
  needsSum,
  retraced,
  tellingCandidates,
  withClue,
  withGivens,
  withoutClues,
} from "../../engine/clueEdits";
import { cellsAtFault } from "../../engine/conflicts";
import { cellsWithoutRegion } from "../../engine/drafting";
import { everyDigit } from "../../engine/play/position";
import { sizeOfPuzzle } from "../../engine/puzzle";
import { Shape } from "../../engine/shape";
import { playWords, ruleWords } from "../../words";
import { setterWords } from "../../words/setter";
import { RuleList } from "../board/Aids";
import { intentOf } from "../board/keys";
import { namingOf } from "../board/naming";
import { SetterLinks } from "../board/SetterLinks";
import { readOut } from "../board/speech";
import { SudokuBoard } from "../board/SudokuBoard";
import { useLayout } from "../board/useLayout";
import { useSelection } from "../board/useSelection";
import { DraftSize, SolutionCount, WholeGrid, faultText } from "./parts";
import { type Drafting, useDraft } from "./useDraft";
import "../board/player.css";
import "./setter.css";

interface Props {
  readonly words: Words;
  /** For one who copies a puzzle in order to solve it: the small digits would give the answer away. */
  readonly startsPlain?: boolean;
  /** For a puzzle that has one solution. */
  onPlay(puzzle: Draft): void;
}

const isField = (tool: Tool): tool is "givens" | "regions" | "cages" =>
  ["givens", "regions", "cages"].includes(tool);

/** A board on which a puzzle is set: pick a rule and drag. */
export function PuzzleSetter(props: Props): ReactElement {
  const drafting = useDraft();
  const root = useRef<HTMLDivElement>(null);
  const layout = useLayout(root);
  return (
    <div ref={root} className="sudoku-setter" data-layout={layout}>
      <Row className="sudoku-setter-size">
        <DraftSize words={props.words} drafting={drafting} />
      </Row>
      <Editor key={drafting.draft.givens.length} {...props} drafting={drafting} />
    </div>
  );
}

function Editor({
  words,
  startsPlain,
  onPlay,
  drafting,
}: Props & { readonly drafting: Drafting }): ReactElement {
  const { draft, survey, job, change, undo } = drafting;
  const text = setterWords(words);
  const size = sizeOfPuzzle(draft);
  const shape = useMemo(() => new Shape(size, draft), [size, draft]);
  const { nameCell, axes } = useMemo(() => namingOf(size), [size]);
  const [showsDigits, setShowsDigits] = useState(!startsPlain);
  const selection = useSelection(() => 0);
  const { cursor, cells } = selection;
  const [tool, setTool] = useState<Tool>("givens");
  const [sum, setSum] = useState("");
  const [reply, setReply] = useState({ said: "", isFault: false, key: 0 });
  const say = (said: string, isFault = false): void => setReply({ said, isFault, key: reply.key + 1 });
  const nameOf = (each: Tool): string => (isField(each) ? text[each] : ruleWords(words)[each].name);
  const hasSum = needsSum(tool);

  const marks =
    showsDigits && survey && survey.status !== "unknown"
      ? tellingCandidates(shape, draft.givens, survey)
      : [];
  const entries = draft.givens.map((digit, cell) => ({ digit, marks: marks[cell] ?? [] }));
  const scene = { setting: { puzzle: draft, shape }, entries, words, nameCell };

  function add(path = cells): void {
    const total = hasSum ? readCell(sum) : 0;
    if (tool === "givens") return;
    if (typeof total !== "number" || !Number.isInteger(total) || total < 0) return say(text.needsSum, true);
    try {
      change(withClue(draft, tool, path, total));
      say(text.added(nameOf(tool), path.map(nameCell).join(", ")));
      selection.select(path[path.length - 1]);
    } catch (error) {
      say(faultText(words, error, nameCell), true);
    }
    return setSum("");
  }

  function give(digit: number): void {
    change(withGivens(draft, cells, digit));
    say(text.added(cells.map(nameCell).join(", "), String(digit)));
  }

  function remove(): void {
    const next = withoutClues(draft, tool, cells);
    change(next);
    say(next === draft ? playWords(words).spoken.unchanged : text.removed);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const intent = intentOf(event, size, cursor);
    const isControl = event.ctrlKey || event.metaKey;
    if (hasSum && /^\d$/.test(event.key) && !isControl) setSum(sum + event.key);
    else if (hasSum && event.key === "Backspace" && sum !== "") setSum(sum.slice(0, -1));
    else if (intent?.kind === "select" && isControl) selection.moveTo(intent.cell);
    else if (intent?.kind === "select") selection.select(intent.cell, intent.adds);
    else if (intent?.kind === "pencil") selection.dragging.onStart(cursor, true);
    else if (intent?.kind === "digit") give(intent.digit);
    else if (intent?.kind === "apply") add();
    else if (intent?.kind === "erase") remove();
    else if (intent?.kind === "undo") undo();
    else if (intent?.kind === "close") selection.select(cursor);
    else if (intent?.kind === "read") say(readOut(scene, cursor, intent.what));
    else return;
    event.preventDefault();
  }

  // A line follows the pointer back as well as forth, and is made when it is let go.
  const isDrawn = !isField(tool) && !hasSum;
  const drawing = {
    onDrag: (path: readonly number[]) => selection.selectAll(retraced(path)),
    onEnd: (path: readonly number[]) => void (retraced(path).length > 1 && add(retraced(path))),
  };
  const how = isField(tool) ? tool : hasSum ? "line" : "path";
  return (
    <>
      <Row className="sudoku-setter-tool">
        <Select
          label={text.tool}
          value={tool}
          options={TOOLS}
          name={nameOf}
          onChange={(next) => (setTool(next), say(""))}
        />
      </Row>
      <div className="sudoku-setter-board" onKeyDown={onKeyDown}>
        <SudokuBoard
          {...scene}
          name={text.board}
          axes={axes}
          selected={cursor}
          picked={cells}
          conflicts={cellsAtFault(shape, draft.givens)}
          dragging={{ ...selection.dragging, ...(isDrawn && drawing) }}
          onSelect={selection.select}
        />
      </div>
      <Stack className="sudoku-setter-controls">
        {tool === "givens" ? (
          <div
            role="group"
            aria-label={text.givens}
            className="sudoku-pad"
            data-pen="digits"
            data-long={size > 9}
            onMouseDown={(event) => event.preventDefault()}
          >
            {everyDigit(size).map((digit) => (
              <Button key={digit} onClick={() => give(digit)}>
                <b>{digit}</b>
              </Button>
            ))}
          </div>
        ) : (
          <Row>
            {hasSum && (
              <TextField
                label={text.sum}
                inputMode="numeric"
                value={sum}
                onChange={setSum}
                onEnter={() => add()}
              />
            )}
            <Button icon={icons.add} onClick={() => add()}>
              {text.add}
            </Button>
          </Row>
        )}
        <LiveRegion>
          {reply.isFault ? (
            <Message key={reply.key} tone="warning">
              {reply.said}
            </Message>
          ) : (
            <VisuallyHidden key={reply.key}>{reply.said}</VisuallyHidden>
          )}
        </LiveRegion>
        <Note>{text.how[how]}</Note>
        <Row className="sudoku-setter-edits">
          <Button onClick={remove}>{text.remove}</Button>
          <Button disabled={!drafting.canUndo} onClick={undo}>
            {playWords(words).controls.undo}
          </Button>
          <Button onClick={() => change(emptyDraft(size))}>{text.clear}</Button>
        </Row>
        <SolutionCount words={words} drafting={drafting} nameCell={nameCell} />
        <Button primary disabled={job.result?.status !== "unique"} onClick={() => onPlay(draft)}>
          {text.play}
        </Button>
        <Switch label={text.showsDigits} value={showsDigits} onChange={setShowsDigits} />
        <RuleList shape={shape} words={words} />
        <WholeGrid words={words} drafting={drafting} />
        <Disclosure title={text.more}>
          {cellsWithoutRegion(draft).length === 0 && <SetterLinks puzzle={draft} words={words} />}
          <Note>{text.keys}</Note>
        </Disclosure>
      </Stack>
    </>
  );
}

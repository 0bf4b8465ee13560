import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import type { Practice } from "../../../actions/study/practise";
import { SudokuBoard } from "../../board/SudokuBoard";
import { intentOf } from "../../board/keys";
import { type PracticeAnswer, type PracticeVerdict, judgeAnswer } from "../../../engine/practice/answer";
import { shapeOf } from "../../../engine/shape";
import { type Mark, type Step, makeStep } from "../../../engine/tutor/step";
import { type CellNaming, axesOf, cellNamer } from "../../../words/cells";
import { resultText, studyWords } from "../../../words/study";
import { words } from "../../../../../excel/actions/officeLanguage";
import { StepView } from "./StepView";
import { stepWords } from "../../../words";
import { Button, Note, Row, Select, Stack, Toolbar } from "../../../../../ui";
import "../pane.css";

const MODES = ["eliminations", "placements"] as const;

/** One position to practise on. Give it a `key` for each. */
export function PracticeExercise({
  practice,
  naming,
}: {
  practice: Practice;
  naming: CellNaming;
}): ReactElement {
  const { puzzle, steps, solution, technique } = practice;
  const { givens: digits, candidates = [] } = puzzle;
  const text = studyWords(words()).practice;
  const sudokuSteps = stepWords(words());
  const name = sudokuSteps.techniques[technique];
  const setting = useMemo(() => ({ puzzle, shape: shapeOf(puzzle) }), [puzzle]);
  const { shape } = setting;
  const nameCell = cellNamer(naming, shape.size);
  const [selected, select] = useState(() => digits.indexOf(0));
  const [mode, setMode] = useState<keyof PracticeAnswer>(
    steps[0].placements.length > 0 ? "placements" : "eliminations",
  );
  const [answer, setAnswer] = useState<PracticeAnswer>({ placements: [], eliminations: [] });
  const [message, say] = useState(text.task(name));
  const [shown, show] = useState<Step>();
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => void root.current?.scrollIntoView({ block: "nearest" }), [shown]);

  const isMarked = (marks: readonly Mark[], digit: number): boolean =>
    marks.some((mark) => mark.cell === selected && mark.digit === digit);

  function toggle(digit: number): void {
    if (!candidates[selected].includes(digit)) return;
    say(text.task(name));
    const isOther = (mark: Mark): boolean => mark.cell !== selected || mark.digit !== digit;
    const others = {
      placements: answer.placements.filter(isOther),
      eliminations: answer.eliminations.filter(isOther),
    };
    setAnswer(
      isMarked(answer[mode], digit)
        ? others
        : { ...others, [mode]: [...others[mode], { cell: selected, digit }] },
    );
  }

  function tell(verdict: PracticeVerdict): string {
    if (verdict.status === "incomplete") return text.incomplete(verdict.missing);
    if (!("marks" in verdict)) return text[verdict.status];
    const among = (marks: readonly Mark[]): Mark[] => marks.filter((mark) => verdict.marks.includes(mark));
    const marks = resultText(
      { placements: among(answer.placements), eliminations: among(answer.eliminations) },
      nameCell,
    );
    return text[verdict.status](marks, name);
  }

  function check(): void {
    const verdict = judgeAnswer(answer, steps, solution);
    say(tell(verdict));
    if (verdict.status === "right") show(verdict.step);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const intent = intentOf(event, shape.size, selected);
    if (intent?.kind === "select") select(intent.cell);
    else if (intent?.kind === "digit") toggle(intent.digit);
    else if (intent?.kind === "apply") check();
    else return;
    event.preventDefault();
  }

  // The answer so far is drawn as a step would be.
  const marks = { placements: [...answer.placements], eliminations: [...answer.eliminations] };
  const sketch = makeStep({ technique, rating: 0, focus: { units: [] }, proof: steps[0].proof, ...marks });
  return (
    <div ref={root}>
      <Stack>
        <strong role="status">{message}</strong>
        {shown ? (
          <StepView setting={setting} naming={naming} scene={{ step: shown, digits, candidates }} />
        ) : (
          <>
            <div className="practice-board" onKeyDown={onKeyDown}>
              <SudokuBoard
                setting={setting}
                entries={digits.map((digit) => ({ digit, marks: [] }))}
                words={words()}
                nameCell={nameCell}
                axes={axesOf(naming, shape.size)}
                hint={{ stage: "reason", advice: { kind: "step", step: sketch, candidates } }}
                selected={selected}
                onSelect={select}
              />
            </div>
            <Toolbar className="practice-digits" label={text.candidates(nameCell(selected))}>
              {candidates[selected].map((digit) => (
                <Button key={digit} pressed={isMarked(answer[mode], digit)} onClick={() => toggle(digit)}>
                  {digit}
                </Button>
              ))}
            </Toolbar>
            <Select<keyof PracticeAnswer>
              label={text.mode}
              value={mode}
              options={MODES}
              name={(option) => text.modes[option]}
              onChange={setMode}
            />
            <Note>{text.answer(resultText(marks, nameCell) || "–")}</Note>
            <Row>
              <Button primary onClick={check}>
                {text.check}
              </Button>
              <Button onClick={() => say(sudokuSteps.where(steps[0], nameCell, shape))}>{text.where}</Button>
              <Button
                onClick={() => {
                  say("");
                  show(steps[0]);
                }}
              >
                {text.show}
              </Button>
            </Row>
          </>
        )}
      </Stack>
    </div>
  );
}

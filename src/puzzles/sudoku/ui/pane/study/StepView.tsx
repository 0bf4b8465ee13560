import { type ReactElement, useState } from "react";
import { Legend, SudokuBoard } from "../../board/SudokuBoard";
import type { Setting } from "../../../engine/play/position";
import { innerSteps } from "../../../engine/tutor/nested/tree";
import { type StepScene, without } from "../../../engine/tutor/scenes";
import { type CellNaming, axesOf, cellNamer } from "../../../words/cells";
import { innerStepTitle, studyWords } from "../../../words/study";
import { words } from "../../../../../excel/actions/officeLanguage";
import { stepWords, sudokuWords } from "../../../words";
import { Stack } from "../../../../../ui";
import "../pane.css";

interface Props {
  readonly setting: Setting;
  readonly scene: StepScene;
  readonly naming: CellNaming;
}

/** A step drawn on its position, with its reasoning. */
export function StepView(props: Props): ReactElement {
  const { setting, scene, naming } = props;
  const { step, digits, candidates } = scene;
  const { shape } = setting;
  const nameCell = cellNamer(naming, shape.size);
  const hint = { stage: "reason", advice: { kind: "step", step, candidates } } as const;
  const entries = digits.map((digit) => ({ digit, marks: [] }));
  const sudoku = sudokuWords(words());
  const sudokuSteps = stepWords(words());
  return (
    <Stack className="step-view">
      <SudokuBoard
        setting={setting}
        entries={entries}
        words={words()}
        nameCell={nameCell}
        axes={axesOf(naming, shape.size)}
        hint={hint}
      />
      <Legend words={words()} hint={hint} />
      {/* A long proof scrolls, so the keys must be able to reach it. */}
      <p className="step-reason" tabIndex={0}>
        {sudoku.reasoning(sudokuSteps.name(step), sudokuSteps.reason(step, nameCell, shape))}
      </p>
      <ProofTree {...props} />
    </Stack>
  );
}

/** The steps that a proof refers to by number. Each opens to its own drawing, and to the level below it. */
export function ProofTree({ setting, scene, naming }: Props): ReactElement | null {
  const inner = innerSteps(scene.step);
  if (inner.length === 0) return null;
  const nameCell = cellNamer(naming, setting.shape.size);
  return (
    <ol className="proof-tree" aria-label={studyWords(words()).proof.title}>
      {inner.map(({ step, denied }, index) => {
        const title = innerStepTitle(words(), step, index, nameCell);
        const draw = (): ReactElement => (
          <StepView
            setting={setting}
            naming={naming}
            scene={{ ...scene, step, candidates: without(scene.candidates, denied) }}
          />
        );
        return <Branch key={title} title={title} draw={draw} />;
      })}
    </ol>
  );
}

function Branch({ title, draw }: { title: string; draw(): ReactElement }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{title}</summary>
        {isOpen && <div>{draw()}</div>}
      </details>
    </li>
  );
}

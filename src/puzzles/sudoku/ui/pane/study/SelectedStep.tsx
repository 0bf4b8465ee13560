import { Button } from "@fluentui/react-components";
import { type ReactElement, useEffect, useMemo, useRef } from "react";
import {
  type ShownPath,
  followSteps,
  saveStepsAsPdf,
  showStep,
  shownPath,
} from "../../../actions/study/shownPath";
import { shapeOf } from "../../../engine/shape";
import { scenesOf } from "../../../engine/tutor/scenes";
import { studyWords } from "../../../words/study";
import { words } from "../../../../../excel/actions/officeLanguage";
import { ActionButton, Note, Row, Stack, useObservable } from "../../../../../ui/pane";
import { StepView } from "./StepView";

/** On a sheet of steps, the one whose row is selected. */
export function SelectedStep(): ReactElement | null {
  const path = useObservable(shownPath);
  useEffect(() => void followSteps(), []);
  if (!path) return null;
  return path.steps.length > 0 ? (
    <Drawn key={path.sheetId} path={path} />
  ) : (
    <Note>{studyWords(words()).path.outdated}</Note>
  );
}

function Drawn({ path: { puzzle, steps, index, naming } }: { path: ShownPath }): ReactElement {
  const text = studyWords(words()).path;
  const setting = useMemo(() => ({ puzzle, shape: shapeOf(puzzle) }), [puzzle]);
  const scenes = useMemo(() => scenesOf(setting.puzzle, setting.shape, steps), [setting, steps]);
  const top = useRef<HTMLElement>(null);
  useEffect(() => void top.current?.closest("[role=tabpanel]")?.scrollTo(0, 0), [index]);
  return (
    <section ref={top} aria-label={text.heading(index + 1, steps.length)}>
      <Stack>
        <Row>
          <Button disabledFocusable={index === 0} onClick={() => void showStep(index - 1)}>
            {text.previous}
          </Button>
          <strong role="status" style={{ alignSelf: "center" }}>
            {text.heading(index + 1, steps.length)}
          </strong>
          <Button disabledFocusable={index === steps.length - 1} onClick={() => void showStep(index + 1)}>
            {text.next}
          </Button>
        </Row>
        <StepView key={index} setting={setting} naming={naming} scene={scenes[index]} />
        <ActionButton run={() => saveStepsAsPdf(puzzle, naming)}>{text.pdf}</ActionButton>
      </Stack>
    </section>
  );
}

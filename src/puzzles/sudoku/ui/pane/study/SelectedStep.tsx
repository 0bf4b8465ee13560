import { type ReactElement, useEffect, useMemo, useRef } from "react";
import { type ShownPath, saveStepsAsPdf, showStep, shownPath } from "../../../actions/study/shownPath";
import { shapeOf } from "../../../engine/shape";
import { scenesOf } from "../../../engine/tutor/scenes";
import { studyWords } from "../../../words/study";
import { words } from "../../../../../excel/actions/officeLanguage";
import { StepView } from "./StepView";
import { Button, Note, Row, Stack, icons, useObservable } from "../../../../../ui";
import { ActionButton, scrollToTop } from "../../../../../ui/pane";

/** On a sheet of steps, the one whose row is selected. */
export function SelectedStep(): ReactElement | null {
  const path = useObservable(shownPath);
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
  useEffect(() => scrollToTop(top.current), [index]);
  return (
    <section ref={top} data-replies aria-label={text.heading(index + 1, steps.length)}>
      <Stack>
        <Row>
          <Button disabled={index === 0} onClick={() => void showStep(index - 1)}>
            {text.previous}
          </Button>
          <strong role="status" style={{ alignSelf: "center" }}>
            {text.heading(index + 1, steps.length)}
          </strong>
          <Button disabled={index === steps.length - 1} onClick={() => void showStep(index + 1)}>
            {text.next}
          </Button>
        </Row>
        <StepView key={index} setting={setting} naming={naming} scene={scenes[index]} />
        <ActionButton icon={icons.download} run={() => saveStepsAsPdf(puzzle, naming)}>
          {text.pdf}
        </ActionButton>
      </Stack>
    </section>
  );
}

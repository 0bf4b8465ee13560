import { type ReactElement, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { explainSudoku } from "../../../actions/explainAll";
import { activeGame } from "../../../actions/play/games";
import { type StepList, applyListedStep, listSudokuSteps, stepList } from "../../../actions/study/listSteps";
import type { Technique } from "../../../engine/tutor/step";
import { cellNamer } from "../../../words/cells";
import { resultText, studyWords } from "../../../words/study";
import { words } from "../../../../../excel/actions/officeLanguage";
import { StepView } from "./StepView";
import { useStudyChoices } from "./useStudyChoices";
import { stepWords, sudokuWords } from "../../../words";
import { Group, Note, Row, Select, Stack, useObservable } from "../../../../../ui";
import { ActionButton } from "../../../../../ui/pane";

export function StepsSection(): ReactElement {
  const text = studyWords(words()).steps;
  const { pane } = sudokuWords(words());
  const list = useObservable(stepList);
  const game = useObservable(activeGame);
  return (
    <Group title={text.title}>
      <Note>{text.note}</Note>
      <Row>
        <ActionButton primary={!list} run={listSudokuSteps}>
          {text.find}
        </ActionButton>
        <ActionButton run={explainSudoku}>{pane.explainAll}</ActionButton>
      </Row>
      {list && list.game === game && <Steps list={list} />}
    </Group>
  );
}

/** It goes as soon as the position changes. */
function Steps({ list }: { list: StepList }): ReactElement | null {
  const text = studyWords(words()).steps;
  const sudokuSteps = stepWords(words());
  const { naming } = useStudyChoices();
  const { runner } = list.game;
  const { state } = useSyncExternalStore(runner.subscribe, () => runner.view);
  const [chosen, choose] = useState(0);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    root.current?.scrollIntoView({ block: "start" });
    // Apply goes with the list before, and takes the focus with it.
    if (document.hasFocus() && document.activeElement === document.body)
      root.current?.querySelector("select")?.focus();
  }, [list]);
  if (state.position !== list.position) return null;

  const { steps } = list;
  const step = steps[chosen];
  const nameCell = cellNamer(naming, state.shape.size);
  const indexesOf = (technique: Technique): number[] =>
    [...steps.keys()].filter((index) => steps[index].technique === technique);
  const labelOf = (index: number): string => {
    const [name, result] = [sudokuSteps.name(steps[index]), resultText(steps[index], nameCell)];
    return name === sudokuSteps.techniques[step.technique] ? result : `${result} (${name})`;
  };
  const applyAndGoOn = async (): Promise<void> => {
    const { code } = await applyListedStep(list, step);
    if (code === "applied" && runner.view.state.status !== "finished") await listSudokuSteps();
  };
  return (
    <div ref={root}>
      <Stack>
        <Row>
          <Select
            label={text.technique}
            value={step.technique}
            options={[...new Set(steps.map(({ technique }) => technique))]}
            name={(technique) => `${sudokuSteps.techniques[technique]} (${indexesOf(technique).length})`}
            onChange={(technique) => choose(indexesOf(technique)[0])}
          />
          <Select<number>
            label={text.step}
            value={chosen}
            options={indexesOf(step.technique)}
            name={labelOf}
            onChange={choose}
          />
        </Row>
        <StepView setting={state} naming={naming} scene={{ ...list, step }} />
        <ActionButton primary run={applyAndGoOn}>
          {text.apply}
        </ActionButton>
      </Stack>
    </div>
  );
}

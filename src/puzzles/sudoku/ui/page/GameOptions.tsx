import type { ReactElement } from "react";
import { Checkbox, Row, Select, Switch, useObservable } from "../../../../ui";
import { wordsOfPage } from "../../../../ui/page/page";
import { sudokuHabits } from "../../device/habits";
import { fittedKind, levelsOf } from "../../engine/kinds";
import { everyDigit } from "../../engine/play/position";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../engine/units";
import { kindWords, playWords, sudokuWords } from "../../words";
import { FamilySelect } from "../board/FamilySelect";
import * as actions from "./play";

const { games } = actions;
const text = playWords(wordsOfPage);
const SIZES = everyDigit(LARGEST_SIZE).filter((size) => size >= SMALLEST_SIZE);

export function PuzzleKindOptions(): ReactElement {
  const kinds = kindWords(wordsOfPage).pane;
  const recipe = fittedKind(useObservable(games.stored).options);
  return (
    <>
      <Row>
        <Select
          label={sudokuWords(wordsOfPage).pane.level}
          value={recipe.level}
          options={levelsOf(recipe)}
          name={(level) => sudokuWords(wordsOfPage).levels[level]}
          onChange={(level) => actions.choose({ level })}
        />
        <Select
          label={kinds.size}
          value={recipe.size}
          options={SIZES}
          name={(size) => `${size}×${size}`}
          onChange={(size) => actions.choose({ size })}
        />
      </Row>
      <FamilySelect
        words={wordsOfPage}
        size={recipe.size}
        value={recipe.rules}
        onChange={(rules) => actions.choose({ rules })}
      />
      <Row>
        {(["killer", "jigsaw", "diagonals"] as const).map((rule) => (
          <Checkbox
            key={rule}
            label={kinds[rule]}
            value={recipe[rule]}
            onChange={(on) => actions.choose({ [rule]: on })}
          />
        ))}
      </Row>
    </>
  );
}

export function HabitOptions(): ReactElement {
  const habits = useObservable(sudokuHabits);
  return (
    <>
      {(["tidies", "showsConflicts"] as const).map((habit) => (
        <Switch
          key={habit}
          label={text.controls[habit]}
          value={habits[habit]}
          onChange={(on) => sudokuHabits.update((old) => ({ ...old, [habit]: on }))}
        />
      ))}
    </>
  );
}

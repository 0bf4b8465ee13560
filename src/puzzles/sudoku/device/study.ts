import * as v from "valibot";
import { deviceStore } from "../../../common/device/deviceStore";

const schema = v.object({
  /** How hints and steps name a cell. */
  naming: v.picklist(["excel", "r1c1"]),
  /** The technique that was last practised. A later release may know others. */
  technique: v.string(),
  minRating: v.number(),
  maxRating: v.number(),
});

export type StudyChoices = v.InferOutput<typeof schema>;

const empty: StudyChoices = { naming: "excel", technique: "x-wing", minRating: 4.5, maxRating: 6 };

export const studyChoices = deviceStore<StudyChoices>({
  key: "cellPuzzles.sudoku.study",
  schema,
  defaults: empty,
  empty,
});

export const chooseForStudy = (change: Partial<StudyChoices>): void =>
  studyChoices.update((choices) => ({ ...choices, ...change }));

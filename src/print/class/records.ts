// What a pack's files carry for marking. A pupil's workbook has neither an answer nor another pupil's name.
import * as v from "valibot";
import { setCode } from "../../common/setCode";
import { MOST, type Pupil } from "./settings";

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const places = v.array(upTo(1_000_000));

export const PUPIL_RECORD = {
  schema: v.object({
    /** The pack's code, and its list's. */
    pack: v.string(),
    list: v.string(),
    title: v.string(),
    /** The id of its `Printable`. */
    puzzle: v.string(),
    classSize: upTo(MOST.pupils),
    /** The pupil's place in the list, from 0. */
    place: upTo(MOST.pupils),
    name: v.string(),
    group: v.string(),
    /** Each puzzle as it was given, with the rows and the columns of its cells, from 0. */
    days: v.array(
      v.object({
        sheet: v.string(),
        puzzles: v.array(v.object({ puzzle: v.unknown(), rows: places, columns: places })),
      }),
    ),
  }),
};
export type PupilRecord = v.InferOutput<typeof PUPIL_RECORD.schema>;

export const pupilsSchema = v.array(v.object({ name: v.string(), group: v.string() }));

/** In the key and in the PDF of all, which stay with the teacher. */
export const CLASS_RECORD = { schema: v.object({ pack: v.string(), pupils: pupilsSchema }) };

/** By it, a list is known to be the one that a pack was made from. */
export const codeOfList = (pupils: readonly Pupil[]): string =>
  setCode(pupils.map(({ name }) => name).join("\n"));

import type { ReactElement } from "react";
import { newSudokuByRating } from "../../../actions/newPuzzle";
import { chooseForStudy } from "../../../device/study";
import { HIGHEST_TO_GENERATE, LOWEST_TO_GENERATE } from "../../../engine/tutor/levels";
import { studyWords } from "../../../words/study";
import { words } from "../../../../../excel/actions/officeLanguage";
import { useStudyChoices } from "./useStudyChoices";
import { Disclosure, Note, Row, Select, icons } from "../../../../../ui";
import { ActionButton } from "../../../../../ui/pane";

const RATINGS = Array.from(
  { length: Math.round(10 * (HIGHEST_TO_GENERATE - LOWEST_TO_GENERATE)) + 1 },
  (_, tenths) => (10 * LOWEST_TO_GENERATE + tenths) / 10,
);

const inTenths = (rating: number): string => rating.toFixed(1);

/** Moving one end past the other takes the other along, so the range is never empty. */
export function RatingSection(): ReactElement {
  const text = studyWords(words()).ratings;
  const { minRating, maxRating } = useStudyChoices();
  return (
    <Disclosure icon={icons.odds} title={text.title}>
      <Note>{text.note}</Note>
      <Row>
        <Select
          label={text.from}
          value={minRating}
          options={RATINGS}
          name={inTenths}
          onChange={(rating) => chooseForStudy({ minRating: rating, maxRating: Math.max(rating, maxRating) })}
        />
        <Select
          label={text.to}
          value={maxRating}
          options={RATINGS}
          name={inTenths}
          onChange={(rating) => chooseForStudy({ minRating: Math.min(rating, minRating), maxRating: rating })}
        />
      </Row>
      <ActionButton run={() => newSudokuByRating({ minRating, maxRating })}>{text.make}</ActionButton>
    </Disclosure>
  );
}

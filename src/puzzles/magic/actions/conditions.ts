import { PuzzleError } from "../../../common/errors";
import { observable } from "../../../common/observable";
import type { Words } from "../../../common/words";
import { answerWords } from "../words/answers";
import type { Offer, Outcome } from "../../../excel/actions/outcome";
import { magicWords } from "../words";

const NONE = { sum: "", numbers: "" };
export type TypedConditions = typeof NONE;

/** The sum and the numbers for Check and Complete, as the pane's fields show them. They belong to one exercise, so they are not saved. */
export const typedConditions = observable(NONE);

export const isAboutSet = (error: unknown): boolean =>
  error instanceof PuzzleError && error.details.argument === "numbers";

/** Says which of the pane's fields had a part in `outcome`, since they may be left from an earlier exercise. */
export function withSource<Data>(
  words: Words,
  typed: TypedConditions,
  outcome: Outcome<Data>,
  again?: Offer,
): Outcome<Data> {
  const { statedSum, statedNumbers } = magicWords(words).pane;
  const text = answerWords(words).stated;
  const fields = [
    { label: statedSum, entry: typed.sum.trim() },
    { label: statedNumbers, entry: typed.numbers.trim() },
  ].filter(({ entry }) => entry);
  if (fields.length === 0) return outcome;
  const source = words.sentences(fields.map(({ label, entry }) => text.source(entry, label)));
  const clearing = again && {
    label: text.clear(fields.map(({ label }) => label)),
    run(): Promise<Outcome<unknown>> {
      typedConditions.set(NONE);
      return again.run();
    },
  };
  return {
    ...outcome,
    message: `${outcome.message}\n${source}`,
    offers: clearing ? [...(outcome.offers ?? []), clearing] : outcome.offers,
  };
}

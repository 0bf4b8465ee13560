// Between a picture and the sheet or the board: nothing is written until a person has seen what was read.
import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { PuzzleError } from "../../../../common/errors";
import type { Words } from "../../../../common/words";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import {
  Button,
  Card,
  IconButton,
  icons,
  LiveRegion,
  Message,
  Note,
  Progress,
  Row,
  useJob,
} from "../../../../ui";
import type { Picture, Point } from "../../picture/image";
import type { FlattenedReading } from "../../picture/review";
import { describePictureError, pictureWords } from "../../words/picture";
import { CornerEditor } from "./CornerEditor";
import { decodePicture } from "./decode";
import { DigitEditor, type Digits } from "./DigitEditor";
import "./picture.css";

export interface ReviewProps {
  readonly words: Words;
  readonly file: Blob;
  /** A board needs exactly one solution. A sheet takes any digits, and Solve says what is wrong with them. */
  readonly target: "sheet" | "board";
  /** With the puzzle as a line of text. */
  onAccept(line: string): void;
  onClose(): void;
}

const inset = ({ width, height }: Picture): Point[] =>
  [
    [0.15, 0.15],
    [0.85, 0.15],
    [0.85, 0.85],
    [0.15, 0.85],
  ].map(([x, y]) => ({ x: x * width, y: y * height }));

export function PictureReview(props: ReviewProps): ReactElement {
  const { words, file, onClose } = props;
  const text = pictureWords(words);
  const decoding = useJob(useCallback(() => decodePicture(file), [file]));
  const picture = decoding.result;
  const [given, setGiven] = useState<readonly Point[]>();
  const [dragged, setDragged] = useState<readonly Point[]>();
  const reading = useJob(
    useMemo(() => {
      if (!picture) return undefined;
      const { width, height, data } = picture;
      return (watcher: JobWatcher) =>
        compute(watcher, "sudoku.readPicture", { width, height, data, corners: given });
    }, [picture, given]),
  );
  const error = decoding.error ?? reading.error;
  const corners = dragged ?? (picture && reading.error ? (given ?? inset(picture)) : undefined);
  const isRunning = decoding.isRunning || reading.isRunning;

  const heading = useRef<HTMLHeadingElement>(null);
  const isEditingCorners = corners !== undefined;
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest(".picture-review")?.scrollIntoView({ block: "nearest" });
  }, [isRunning, isEditingCorners]);

  const readWithin = (): void => {
    setGiven(corners && [...corners]);
    setDragged(undefined);
  };
  return (
    <Card className="picture-review" role="group" aria-label={text.title}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {text.title}
        </h2>
        <IconButton icon={icons.dismiss} label={text.close} onClick={onClose} />
      </header>
      {isRunning && <Progress label={text.reading} onCancel={onClose} />}
      <LiveRegion>
        {error !== undefined && <Message tone="error">{describe(words, error)}</Message>}
      </LiveRegion>
      {picture && corners && (
        <>
          <Note>{text.cornersHelp}</Note>
          <CornerEditor {...{ words, picture, corners }} onChange={setDragged} />
          <Row>
            <Button primary onClick={readWithin}>
              {text.readWithin}
            </Button>
            {reading.result && <Button onClick={() => setDragged(undefined)}>{text.back}</Button>}
          </Row>
        </>
      )}
      {reading.result && (
        <Checking {...props} review={reading.result} hidden={isEditingCorners} onCorners={setDragged} />
      )}
      <Note>{text.privacy}</Note>
    </Card>
  );
}

function describe(words: Words, error: unknown): string {
  const known = error instanceof PuzzleError && describePictureError(words, error);
  return known || words.excel.unexpected(error instanceof Error ? error.message : String(error));
}

interface CheckingProps extends ReviewProps {
  readonly review: FlattenedReading;
  /** It stays in the page meanwhile, and so keeps the digits that were mended. */
  readonly hidden: boolean;
  onCorners(corners: Point[]): void;
}

function Checking({
  words,
  target,
  review,
  hidden,
  onAccept,
  onCorners,
}: CheckingProps): ReactElement | null {
  const text = pictureWords(words);
  const [{ givens, doubtful }, setDigits] = useState<Digits>(review);
  const { result: solutions } = useJob(
    useCallback((watcher: JobWatcher) => compute(watcher, "sudoku.count", { givens }, 2), [givens]),
  );
  if (hidden) return null;
  const isSure = solutions === 1 && doubtful.length === 0;
  const verdict =
    solutions === undefined || (solutions === 1 && !isSure) ? undefined : text.verdicts[solutions];
  return (
    <>
      <DigitEditor {...{ words, givens, doubtful }} flat={review.flat} onChange={setDigits} />
      <LiveRegion>
        {(verdict || doubtful.length > 0) && (
          <Message tone={isSure ? "success" : "warning"}>
            {words.sentences([verdict, doubtful.length > 0 && text.doubts(doubtful.length)])}
          </Message>
        )}
      </LiveRegion>
      <Row>
        <Button
          primary={isSure}
          disabled={target === "board" ? solutions !== 1 : !givens.some(Boolean)}
          onClick={() => onAccept(givens.map((digit) => digit || ".").join(""))}
        >
          {target === "board" ? text.play : text.toSheet}
        </Button>
        <Button onClick={() => onCorners(review.corners)}>{text.moveCorners}</Button>
      </Row>
    </>
  );
}

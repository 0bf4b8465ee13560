// The way in for a picture, in the pane and on the site. All else about pictures loads when the first one comes.
import { type ReactElement, useMemo } from "react";
import { FilePicker, icons, Message, Progress, useJob, useObservable } from "../../../../ui";
import { pictureEntryWords } from "../../words/pictureEntry";
import type { ReviewProps } from "./PictureReview";
import { shownPicture } from "./shown";

interface Props extends Pick<ReviewProps, "words" | "target"> {
  /** Takes the puzzle as a line of text. Clear `shownPicture` once it is in place. */
  onPuzzle(line: string): unknown;
}

const loadReview = (): Promise<typeof import("./PictureReview")> =>
  import(/* webpackChunkName: "picture-review" */ "./PictureReview");

export function PictureEntry({ words, target, onPuzzle }: Props): ReactElement {
  const text = pictureEntryWords(words);
  const file = useObservable(shownPicture);
  const { result, error, isRunning } = useJob(useMemo(() => file && (() => loadReview()), [file]));
  const close = (): void => shownPicture.set(undefined);
  return (
    <>
      <FilePicker
        label={text.open}
        hint={text.hint}
        icon={icons.camera}
        accept="image/*"
        onFiles={([chosen]) => shownPicture.set(chosen)}
      />
      {isRunning && <Progress onCancel={close} />}
      {error !== undefined && <Message tone="error">{text.notLoaded}</Message>}
      {file && result && (
        <result.PictureReview {...{ words, file, target }} onAccept={onPuzzle} onClose={close} />
      )}
    </>
  );
}

import type { ReactElement } from "react";
import type { Words } from "../../common/words";
import type { Editions } from "../../print/edition";
import { bookFormWords } from "../../print/words";
import { Button, Checkbox, icons, useObservable } from "..";

/** Shown once something has been made. */
export function EditionControls({
  words,
  editions,
}: {
  readonly words: Words;
  readonly editions: Editions;
}): ReactElement | null {
  const text = bookFormWords(words);
  const { lastMade, keeps } = useObservable(editions.current);
  if (lastMade === undefined) return null;
  return (
    <>
      <Checkbox label={text.keep} value={keeps} onChange={editions.keep} />
      <Button icon={icons.restart} onClick={editions.renew}>
        {text.newPuzzles}
      </Button>
    </>
  );
}

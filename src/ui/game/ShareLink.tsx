import type { ReactElement } from "react";
import type { Words } from "../../common/words";
import { Button, Stack, icons } from "..";
import { useCopying } from "../useCopying";
import { gameWords } from "./words";

interface Props {
  readonly words: Words;
  readonly link: string;
  /** What the puzzle was and how it went, once it is won. */
  readonly finish?: string;
}

/** Copies a link to a puzzle, with nothing of the player's moves. */
export function ShareLink({ words, link, finish }: Props): ReactElement {
  const text = gameWords(words);
  const shared = finish ? `${finish}\n${link}` : link;
  const { copy, notice } = useCopying(shared, words);
  return (
    <Stack>
      <Button icon={icons.share} onClick={() => copy(shared, finish ? text.timeCopied : words.links.copied)}>
        {finish ? text.shareTime : words.links.share}
      </Button>
      {notice}
    </Stack>
  );
}

// The language of the actions, which the entrance hands down. An action finds it in `context.words`.
import { LANGUAGES, type Words } from "../../common/words";

let source = (): Words => LANGUAGES.en;

/** It takes a function, because the entrance starts before it can know the language. */
export function speakIn(words: () => Words): void {
  source = words;
}

export const spokenWords = (): Words => source();

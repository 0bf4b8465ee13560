// These words are kept out of `Words`, since only the pane needs them.
import type { Words } from ".";
import { sudokuList as en } from "./en/sudokuList";
import { sudokuList as ja } from "./ja/sudokuList";

export const listWords = ({ language }: Words): typeof en => ({ en, ja })[language];

// These words are kept out of `Words`, since only the pane needs them.
import type { Words } from "../../../common/words";
import { sudokuList as en } from "./en/list";
import { sudokuList as ja } from "./ja/list";

export const listWords = ({ language }: Words): typeof en => ({ en, ja })[language];

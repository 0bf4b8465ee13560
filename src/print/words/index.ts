// A book's words are apart from `Words`, so that they are not in the script that Excel waits for.
import { book as en } from "./en/book";
import { bookForm as enForm } from "./en/bookForm";
import type { Words } from "../../common/words";
import { book as ja } from "./ja/book";
import { bookForm as jaForm } from "./ja/bookForm";

export type BookWords = typeof en;
export type BookFormWords = typeof enForm;

export const bookWords = ({ language }: Words): BookWords => ({ en, ja })[language];
export const bookFormWords = ({ language }: Words): BookFormWords => ({ en: enForm, ja: jaForm })[language];

import { book as en } from "./en/book";
import { bookForm as enForm } from "./en/bookForm";
import { translated } from "../../common/words/translated";
import { book as ja } from "./ja/book";
import { bookForm as jaForm } from "./ja/bookForm";

export const bookWords = /* @__PURE__ */ translated(en, ja);
export const bookFormWords = /* @__PURE__ */ translated(enForm, jaForm);

import { translated } from "../../../common/words/translated";
import { sudokuList as en } from "./en/list";
import { sudokuList as ja } from "./ja/list";

export const listWords = /* @__PURE__ */ translated(en, ja);

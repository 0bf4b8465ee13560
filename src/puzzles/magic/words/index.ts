import { translated } from "../../../common/words/translated";
import { magic as enMagic } from "./en/magic";
import { magic as jaMagic } from "./ja/magic";

export const magicWords = /* @__PURE__ */ translated(enMagic, jaMagic);

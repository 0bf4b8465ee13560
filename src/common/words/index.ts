import { en } from "./en";
import { ja } from "./ja";
import type { Language } from "./parts";

export type { Language };
export type Words = typeof en;

export const LANGUAGES: Record<Language, Words> = { en, ja };

/** The words for a language tag such as `ja-JP`: English, unless we have its language. */
export const wordsFor = (tag: string): Words => (/^ja\b/i.test(tag) ? ja : en);

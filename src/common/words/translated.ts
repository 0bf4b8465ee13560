import type { Language } from "./parts";

/**
 * One set of words in both languages, as a function that picks by the language of the `Words` in hand. Each set loads
 * with the code that uses it, so the script that Excel waits for holds only the common ones.
 */
export function translated<Text>(
  en: Text,
  ja: NoInfer<Text>,
): (words: { readonly language: Language }) => Text {
  return ({ language }) => (language === "ja" ? ja : en);
}

/** One short text in each language. */
export type Translations = Readonly<Record<Language, string>>;

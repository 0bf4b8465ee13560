// Carries out an order. It is heavy, so in a browser only the worker loads it.
import { LANGUAGES, type Language } from "../i18n";
import { makeBookFiles } from "./book";
import { previewBook } from "./bookPreview";
import type { Format, MadeFiles, Preview } from "./formats";
import type { Order } from "./order";
import type { Workshop } from "./write";

export { contentsOf } from "./book";

export function makeFiles(
  order: Order,
  format: Format,
  language: Language,
  tools: Omit<Workshop, "words">,
): Promise<MadeFiles> {
  return makeBookFiles(order.book, format, { ...tools, words: LANGUAGES[language] });
}

export function previewOf(order: Order, language: Language): Preview {
  return previewBook(LANGUAGES[language], order.book);
}

// Only the entrances ask Office for the language. Everything below them is given its `Words`.
import { type Words, wordsFor } from "../../common/words";

/**
 * The words of Office's display language, or of the browser's where the page is not in Office. Call it when they are
 * needed: the language is not known until Office is ready.
 */
export function words(): Words {
  const inOffice = typeof Office === "undefined" ? undefined : Office.context?.displayLanguage;
  return wordsFor(inOffice ?? globalThis.navigator?.language ?? "");
}

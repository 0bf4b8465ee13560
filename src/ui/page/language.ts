import type { Language } from "../../common/words";

/** What the address asks for with `?lang=`, which the site's links pass on. */
export const askedLanguage = (): string | null => new URLSearchParams(location.search).get("lang");

export const pageLanguage = (): Language =>
  /^ja\b/i.test(askedLanguage() ?? navigator.language) ? "ja" : "en";

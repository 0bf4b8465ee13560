import { mergeLocales } from "@univerjs/core";
import formatting from "@univerjs/preset-sheets-conditional-formatting/locales/ja-JP";
import core from "@univerjs/preset-sheets-core/locales/ja-JP";
import validation from "@univerjs/preset-sheets-data-validation/locales/ja-JP";

export default mergeLocales(core, formatting, validation);

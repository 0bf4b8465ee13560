import { number } from "../../common/words/parts";

const en = {
  cancel: "Cancel",
  dismiss: "Close",
  working: "Working…",
  fieldFault: (label: string, text: string, need: string): string =>
    `“${label}” in the pane ${text.trim() ? `holds “${text}”` : "is empty"}, so nothing was changed. ${need}`,
  needsWholeNumber: (min: number, max: number): string =>
    `Enter a whole number from ${number(min)} to ${number(max)}.`,
};

const ja: typeof en = {
  cancel: "キャンセル",
  dismiss: "閉じる",
  working: "処理中…",
  fieldFault: (label, text, need) =>
    `作業ウィンドウの「${label}」が${text.trim() ? `「${text}」になっている` : "空の"}ため、何も変更していません。${need}`,
  needsWholeNumber: (min, max) => `${number(min)}～${number(max)} の整数を入力してください。`,
};

/** What the controls say themselves, in the language that the page has declared. */
export const controlWords = (): typeof en => (document.documentElement.lang.startsWith("ja") ? ja : en);

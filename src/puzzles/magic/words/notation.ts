import { translated } from "../../../common/words/translated";

const without = (found: string): string => found.replace(/[.,]/, "");

export const notationWords = /* @__PURE__ */ translated(
  {
    either: (found: string): string =>
      `“${found}” may have a thousands separator or a decimal mark. Write ${without(found)} for the first, or ${found}0 for the second.`,
    mixed: (found: string): string =>
      `“${found}” and the other numbers use points and commas in different ways. Use one decimal mark throughout.`,
  },
  {
    either: (found) =>
      `「${found}」の記号が桁区切りか小数点かわかりません。桁区切りなら ${without(found)}、小数点なら ${found}0 と書いてください。`,
    mixed: (found) =>
      `「${found}」とほかの数とで、ピリオドとコンマの使い方が違います。小数点の記号をそろえてください。`,
  },
);

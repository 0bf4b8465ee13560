import { translated } from "../../../common/words/translated";

/** All that shows before there is a picture. The rest loads with the review. */
export const pictureEntryWords = translated(
  {
    open: "From a photo",
    hint: "or paste or drop a screenshot",
    notLoaded: "The picture reader could not be loaded. Check the connection, and try again.",
  },
  {
    open: "写真から読み取る",
    hint: "画像の貼り付けやドロップも可能",
    notLoaded: "画像の読み取り機能を読み込めませんでした。接続を確認して、もう一度お試しください。",
  },
);

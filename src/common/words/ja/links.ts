import type { links as english } from "../en/links";

export const links: typeof english = {
  share: "共有",
  copied: "リンクをコピーしました。リンクには問題そのものが入っています。",
  copyByHand: "次のテキストをコピーしてください。",
  faults: {
    damaged: "このリンクは壊れているか、途中で切れています。もう一度送ってもらい、全体をコピーしてください。",
    "too-long": "このリンクは長すぎるため、開きませんでした。",
    newer: "このリンクは新しいセルパズルで作られています。リンク元のサイトで開いてください。",
    "other-puzzle": "このリンクは別の種類のパズルのものです。遊ぶには、ブラウザーで開いてください。",
  },
};

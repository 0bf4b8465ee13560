import type { help as english } from "../en/help";

export const help: typeof english = {
  title: "魔方陣",
  notes: [
    "魔方陣では、どの行、どの列、2 本の対角線のどれも合計が同じになります。使う数の指定がなければ、n 次の魔方陣には 1～n² が 1 回ずつ入ります。",
    "正方形の範囲を選んで［挿入］を押します。［判定］と［空欄を埋める］は選択した方陣に働き、合計や使う数を指定することもできます。",
  ],
};

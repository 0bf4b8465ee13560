import type { RuleWordings } from "../ruleParts";

export const sudokuRules: RuleWordings = {
  regions: { name: "ジグソー", sentence: () => "太線で囲まれた領域には、すべての数字が 1 回ずつ入ります。" },
  diagonals: { name: "対角線", sentence: () => "2 本の対角線にも、すべての数字が 1 回ずつ入ります。" },
  cages: {
    name: "キラー",
    sentence: () => "点線のケージの中では同じ数字を使わず、合計を隅の数にします。",
  },
  "anti-knight": { name: "アンチナイト", sentence: () => "チェスのナイトの動きで行き来できるマスには、同じ数字は入りません。" },
};

import { fillingLengths } from "../../engine/rules/sandwich";
import type { RuleWordings } from "../ruleParts";

export const sudokuRules: RuleWordings = {
  regions: { name: "ジグソー", sentence: () => "太線で囲まれた領域には、すべての数字が 1 回ずつ入ります。" },
  diagonals: { name: "対角線", sentence: () => "2 本の対角線にも、すべての数字が 1 回ずつ入ります。" },
  cages: {
    name: "キラー",
    sentence: () => "点線のケージの中では同じ数字を使わず、隅に数があれば、合計をその数にします。",
  },
  "anti-knight": {
    name: "アンチナイト",
    sentence: () => "チェスのナイトの動きで行き来できるマスには、同じ数字は入りません。",
  },
  "anti-king": { name: "アンチキング", sentence: () => "角で接するマスには、同じ数字は入りません。" },
  "non-consecutive": { name: "連番禁止", sentence: () => "辺で接するマスには、連続する数字は入りません。" },
  "disjoint-groups": {
    name: "同位置グループ",
    sentence: () => "各ブロックで同じ位置にあるマスには、同じ数字は入りません。",
    clue: "同位置グループ",
  },
  region: {
    name: "追加の領域",
    sentence: () => "網掛けの領域には、同じ数字は入りません。",
    clue: "網掛けの領域",
  },
  odd: { name: "奇数", sentence: () => "灰色の丸があるマスには、奇数が入ります。" },
  even: { name: "偶数", sentence: () => "灰色の四角があるマスには、偶数が入ります。" },
  thermometer: {
    name: "温度計",
    sentence: () => "温度計の上では、球から先端に向かって数字が大きくなります。",
    clue: "温度計",
    limit: ({ cells = [] }, size) =>
      `${cells.length} マスの温度計では、球は ${size + 1 - cells.length} 以下、先端は ${cells.length} 以上です。`,
  },
  arrow: {
    name: "アロー",
    sentence: () => "矢印の上の数字の合計が、根元の丸に入ります。",
    clue: "矢印",
    limit: ({ cells = [] }) => `矢印の各マスは 1 以上なので、丸は ${cells.length - 1} 以上です。`,
  },
  greater: {
    name: "不等号",
    sentence: () => "マスの間の不等号は、とがった側の数字のほうが小さいことを表します。",
    clue: "不等号",
  },
  "white-dot": { name: "白丸", sentence: () => "白丸をはさむ数字は、差が 1 です。", clue: "白丸" },
  "black-dot": {
    name: "黒丸",
    sentence: () => "黒丸をはさむ数字は、一方がもう一方の 2 倍です。",
    clue: "黒丸",
  },
  "all-dots-given": {
    name: "白丸・黒丸をすべて表示",
    sentence: () => "丸のない辺で接する数字は、差が 1 にも、一方が 2 倍にもなりません。",
  },
  "all-white-dots-given": {
    name: "白丸をすべて表示",
    sentence: () => "丸のない辺で接する数字は、差が 1 になりません。",
  },
  "all-black-dots-given": {
    name: "黒丸をすべて表示",
    sentence: () => "丸のない辺で接する数字は、一方がもう一方の 2 倍になりません。",
  },
  x: { name: "X", sentence: () => "X をはさむ数字は、合計が 10 です。", clue: "「X」" },
  v: { name: "V", sentence: () => "V をはさむ数字は、合計が 5 です。", clue: "「V」" },
  "all-xv-given": {
    name: "X・V をすべて表示",
    sentence: () => "X も V もない辺で接する数字は、合計が 10 にも 5 にもなりません。",
  },
  whisper: {
    name: "ウィスパー",
    sentence: (size) => `緑の線の上で隣り合う数字は、差が ${Math.ceil(size / 2)} 以上です。`,
    clue: "ウィスパーの線",
    limit: (_, size) =>
      size % 2 === 0 ? undefined : `${(size + 1) / 2} とそれだけ差のある数字はありません。`,
  },
  renban: {
    name: "連番",
    sentence: () => "太い紫の線の上には、連続する数字が順不同で入ります。",
    clue: "連番の線",
  },
  palindrome: {
    name: "回文",
    sentence: () => "細い青の線の上の数字は、どちらの端から読んでも同じ並びです。",
    clue: "回文の線",
  },
  "little-killer": {
    name: "リトルキラー",
    sentence: () => "矢印つきの数は、その向きに斜めに並ぶ数字の合計で、同じ数字を使ってもかまいません。",
    clue: "リトルキラー",
    limit: ({ cells = [] }, size) =>
      `${cells.length} マスで作れる合計は ${cells.length}～${size * cells.length} です。`,
  },
  sandwich: {
    name: "サンドイッチ",
    sentence: (size) => `行や列の外の数は、その並びで 1 と ${size} の間にある数字の合計です。`,
    clue: "サンドイッチ",
    limit: ({ sum = 0 }, size) => {
      const [fewest, most] = fillingLengths(size, sum);
      return `この合計になるのは、1 と ${size} の間が ${fewest === most ? fewest : `${fewest}～${most}`} マスのときです。`;
    },
  },
};

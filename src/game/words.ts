import { translated } from "../common/words/translated";

export const finishWords = /* @__PURE__ */ translated(
  {
    newBest: "That is your best time.",
    streak: (days: number): string => `Streak: ${days} ${days === 1 ? "day" : "days"}.`,
  },
  {
    newBest: "自己ベストです。",
    streak: (days) => `${days} 日連続です。`,
  },
);

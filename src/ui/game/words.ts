import { translated } from "../../common/words/translated";

export const gameWords = translated(
  {
    calendar: "Calendar",
    earlierMonth: "Previous month",
    laterMonth: "Next month",
    solved: (date: string): string => `${date}, solved`,
    weekends: "A weekend off does not break a streak, and a missed day can be played later.",
    unfinished: "Unfinished games",
    older: "Older games",
    remove: (game: string): string => `Remove ${game}`,
    removed: "The game has been removed.",
    bringBack: "Bring it back",
    shareTime: "Share your time",
    wonIn: (seconds: string, isHelped: boolean): string =>
      `Cleared in ${seconds} s${isHelped ? ", with help" : ""}.`,
    timeCopied: "Copied your time and a link to the puzzle, to paste into a message.",
    revealIsHelp: "Copying or saving the mines shows them, so this game would set no time.",
  },
  {
    calendar: "カレンダー",
    earlierMonth: "前の月",
    laterMonth: "次の月",
    solved: (date) => `${date}、クリア済み`,
    weekends: "土日は休んでも連続記録は途切れません。できなかった日の問題は、あとから解けます。",
    unfinished: "途中のゲーム",
    older: "以前のゲーム",
    remove: (game) => `${game} を削除`,
    removed: "ゲームを削除しました。",
    bringBack: "元に戻す",
    shareTime: "タイムを共有",
    wonIn: (seconds, isHelped) => `${seconds} 秒でクリアしました${isHelped ? "（ヒントあり）" : ""}。`,
    timeCopied: "タイムと問題へのリンクをコピーしました。メッセージに貼り付けて送れます。",
    revealIsHelp: "盤面をコピーまたは保存すると地雷の位置がわかるため、このゲームのタイムは記録されません。",
  },
);

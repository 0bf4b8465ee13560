/** What can come of these actions, besides the refusals that all actions share. */
export type MinesweeperCode =
  | "bad-setting"
  | "board-moved"
  | "brought-back"
  | "first-move"
  | "hint-guess"
  | "hint-safe"
  | "lost"
  | "mode"
  | "move"
  | "moved"
  | "no-move"
  | "remark"
  | "new-game"
  | "no-game"
  | "not-clicked"
  | "not-given-up"
  | "not-lost"
  | "odds"
  | "off-board"
  | "redrawn"
  | "removed"
  | "taken-back"
  | "too-dense"
  | "unknown-copy"
  | "won";

declare module "../../../excel/actions/outcome" {
  interface OutcomeCodes {
    minesweeper: MinesweeperCode;
  }
}

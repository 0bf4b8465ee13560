/** What can come of making books and files, besides the refusals that all actions share. */
export type BookCode = "book" | "file-saved" | "in-browser" | "own-puzzles";

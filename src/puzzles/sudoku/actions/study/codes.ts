/** What can come of studying, besides what the other sudoku actions give. */
export type StudyCode = "practice" | "step-shown" | "steps-listed";

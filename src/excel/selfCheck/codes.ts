/** What can come of these actions, besides the refusals that all actions share. */
export type SelfCheckCode = "failed" | "interrupted" | "passed";

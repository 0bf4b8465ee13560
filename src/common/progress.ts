/** How a long job tells of its progress. It is cancelled from outside, by ending its worker. */
export type ReportProgress = (done: number, total: number) => void;

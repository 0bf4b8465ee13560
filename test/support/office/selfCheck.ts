import type { ExcelKit } from ".";

/** The self-check as the pane runs it, without loading the pane. */
export function selfCheckOf(excel: ExcelKit) {
  const trials = excel
    .load("puzzles")
    .PUZZLES.map(({ id }) => excel.load(`puzzles/${id}/actions/selfCheck`)[`${id}SelfCheck`]);
  return () => excel.load("excel/selfCheck/selfCheck").selfCheck(trials);
}

import { OFFICE_FILES } from "../../src/officeFiles";
import { openExcel } from "../support/office";

export async function openWithFunctions(options: Parameters<typeof openExcel>[0]) {
  const excel = await openExcel({ ...options, addIn: true });
  excel.registerFunctions("PUZZLE", OFFICE_FILES["functions.json"]);
  const enter = async (formula: string, area = "M1") => {
    excel.type("M1", formula);
    await excel.settled();
    return excel.values(area);
  };
  /** Enters `=PUZZLE.call` in M1 and gives what `area` then holds. */
  const evaluate = (call: string, area?: string) => enter(`=PUZZLE.${call}`, area);
  return { excel, enter, evaluate };
}

import { InvalidArgumentError, Option } from "commander";
import { PuzzleError } from "../../../common/errors";
import { FAMILIES, type Family, requireFamilies } from "../engine/rules/families";

/** It takes a list with commas, and may be given more than once. */
export const rulesOption = (): Option =>
  new Option("--rules <list>", `modern rules, from: ${FAMILIES.join(", ")}`).argParser(
    (text, earlier: Family[] = []) => {
      const names = text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean) as Family[];
      try {
        requireFamilies(names);
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        throw new InvalidArgumentError(`${error.message}. Choose from ${FAMILIES.join(", ")}.`);
      }
      return [...earlier, ...names];
    },
  );

import { observable } from "../../engines/observable";

/** The sum and the numbers for Check and Complete, as the pane's fields show them. They belong to one exercise, so they are not saved. */
export const typedConditions = observable({ sum: "", numbers: "" });

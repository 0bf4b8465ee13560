import { observable } from "../../../common/observable";

/** Set to a sheet's id whenever an action has stored something new about its puzzle, for which Excel has no event. */
export const rewrittenSheet = observable("");

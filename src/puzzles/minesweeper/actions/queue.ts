import { queue } from "../../../excel/actions/queue";

// Excel does not wait for one handler before it calls the next, so all that touches a game goes through a queue.
export const { inTurn, queuedAction, endOfQueue } = queue();

// Nested chains. To find the very shortest costs a scan of the whole position, and a hard puzzle has dozens of
// such steps. So a scan also notes the other arguments that are no harder than the hardest step so far, and later
// steps on the same board use those up first, proving each afresh.

import type { CandidateGrid } from "../board";
import { keptFor } from "../geometry";
import type { Mark, Step } from "../step";
import { Depth, HIGHEST_TENTHS } from "./deepen";
import { Net, SPLITS_STRIDE } from "./net";
import { reportShare } from "./progress";
import { type NestedArgument, Scan } from "./scan";
import { stepOf } from "./steps";

/** An argument in terms that outlast its position. */
interface Lead {
  mark: Mark;
  depth: number;
  /** For cases: their options, and the unit of those unless they share a cell. */
  split?: { options: Mark[]; unit: number };
}

interface Notes {
  hardestTenths: number;
  leads: Lead[];
  work: number;
  /** As `Scan` keeps it. */
  inVain: Uint8Array;
}

// Budgets, in the units of `Net.work`. A step of the hardest classic puzzles takes up to an eighth of the first.
// They are there for the hardest killers and large grids, where `trial` follows.
const MOST_WORK_FOR_A_STEP = 40_000_000;
const MOST_WORK_FOR_A_BOARD = 200_000_000;
const LEAST_WORK_FOR_A_STEP = 1_000_000;
/** Among conditions, an argument that is not found within this share of them seldom is at all. */
const SHARE_AMONG_CONDITIONS = 0.3;

const notesFor = keptFor<CandidateGrid, Notes>(({ digits }) => ({
  hardestTenths: 0,
  leads: [],
  work: 0,
  inVain: new Uint8Array(16 * digits.length),
}));

export function findNestedChain(board: CandidateGrid, solution: Uint8Array): Step | undefined {
  const notes = notesFor(board);
  const share = board.shape.conditions.length > 0 ? SHARE_AMONG_CONDITIONS : 1;
  const left = Math.max(LEAST_WORK_FOR_A_STEP, share * MOST_WORK_FOR_A_BOARD - notes.work);
  const net = new Net(board, Math.min(share * MOST_WORK_FOR_A_STEP, left));
  const argument = findArgument(net, solution);
  notes.work += net.work;
  reportShare(1);
  return argument && stepOf(argument);
}

function findArgument(net: Net, solution: Uint8Array): NestedArgument | undefined {
  const notes = notesFor(net.board);
  for (let lead = notes.leads.shift(); lead; lead = notes.leads.shift()) {
    const argument = prove(lead, new Scan(net, solution, notes.inVain));
    if (argument && argument.tenths <= notes.hardestTenths) return argument;
  }
  const scan = new Scan(net, solution, notes.inVain);
  for (let depth: number = Depth.singles; depth <= Depth.deepest && !net.isSpent; depth++) {
    if (isWasteful(depth, net.board)) continue;
    const [easiest, ...others] = scan.argumentsAt(depth, notes.hardestTenths);
    if (!easiest) continue;
    notes.hardestTenths = Math.max(notes.hardestTenths, easiest.tenths);
    notes.leads = others.map((argument) => leadOf(argument, net));
    return easiest;
  }
  return undefined;
}

/**
 * Among conditions, a whole scan with inner branches of singles alone mostly spends the budget in vain. So do the
 * scans for chains, once the rating can rise no further.
 */
function isWasteful(depth: number, board: CandidateGrid): boolean {
  if (board.shape.conditions.length === 0 || depth > Depth.dynamic) return false;
  return (
    depth === Depth.dynamic || (depth > Depth.patterns && notesFor(board).hardestTenths === HIGHEST_TENTHS)
  );
}

function leadOf({ proved, depth, split }: NestedArgument, net: Net): Lead {
  const mark = net.markOf(proved >> 1);
  if (split === undefined) return { mark, depth };
  return {
    mark,
    depth,
    split: { options: net.optionsOf(split).map((each) => net.markOf(each)), unit: net.unitOf[split] },
  };
}

function prove({ mark, depth, split }: Lead, scan: Scan): NestedArgument | undefined {
  const { net } = scan;
  const candidate = net.numberOf(mark);
  if (candidate < 0) return undefined;
  const option = split?.options.map((each) => net.numberOf(each)).find((each) => each >= 0);
  const first = SPLITS_STRIDE * (option ?? 0);
  const splits = net.splitsOf.subarray(first + 1, first + 1 + net.splitsOf[first]);
  const same = option === undefined ? undefined : splits.find((each) => net.unitOf[each] === split?.unit);
  for (let tried: number = Depth.singles; tried <= depth; tried++) {
    const argument =
      same === undefined ? scan.byContradiction(candidate, tried) : scan.byCases(candidate, same, tried);
    if (argument) return argument;
  }
  return undefined;
}

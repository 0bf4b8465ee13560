import { ExcelError } from "../errors";
import type { Workbook } from "../model/workbook";
import { Signal, pause } from "../signal";
import { Interpreter, type Roots } from "./interpreter";
import { type Action, ActionType, Flag, PathType, type Request, Status, memberName } from "./wire";

/** One round trip to the workbook. Calls to `Office.addin` and the results of functions are not among them. */
export interface Batch {
  /** Counts from 1. */
  number: number;
  writes: boolean;
  /** The members that it calls, sets or loads, in order, such as `getRange` and `values`. */
  members: string[];
  requestBytes: number;
  replyBytes?: number;
  /** The code of the error that it ended in. */
  error?: string;
}

/** What a test has happen to one batch. */
export interface Interference {
  before?(): unknown;
  after?(): unknown;
  /** Fails it on reaching this share of its changes, from 0 to 1, or the first use of this member; `values#2` is its second write. */
  failure?: { at: number | string; code: string };
  /** Holds it until the promise resolves: before it is applied, or between that and its reply. */
  hang?: { applied: boolean; until: Promise<void> };
}

/** The connection that a batch came on. */
export interface Sender {
  roots: Roots;
  readonly alive: boolean;
}

const MOST_QUEUED = 50;
const CALCULATED = /values|text|valueTypes|hasSpill|getSpilling|formulas|\*|getUsedRange/;
const bytesOf = (text: string): number => new TextEncoder().encode(text).length;
const isChange = ({ ActionType: type, Name }: Action): boolean =>
  type === ActionType.set || (type === ActionType.call && !/^(_|Get)/.test(Name));

function membersOf(action: Action, { ObjectPaths }: Request): string[] {
  if (action.ActionType === ActionType.query)
    return action.QueryInfo?.Select?.length ? action.QueryInfo.Select : ["*"];
  const name =
    action.ActionType === ActionType.instantiate ? ObjectPaths[action.ObjectPathId].Name : action.Name;
  return name ? [memberName(name)] : [];
}

function failingAction(request: Request, at: number | string): Action | undefined {
  if (typeof at === "string") {
    const [member, use] = at.split("#");
    const uses = request.Actions.filter((action) => membersOf(action, request).includes(member));
    return use ? uses.filter(isChange)[Number(use) - 1] : uses[0];
  }
  const changes = request.Actions.filter(isChange);
  const among = changes.length > 0 ? changes : request.Actions;
  return among[Math.min(Math.floor(at * among.length), among.length - 1)];
}

/** Takes each batch from its arrival to its reply. They run one at a time, in the order of their coming. */
export class Batches {
  /** How many are under way, leaving out those that hang or wait for an edit to end. */
  active = 0;
  /** Hears of the host's own faults and gaps. */
  readonly faults = new Signal<Error>();
  /** Hears that a batch which writes has been applied. */
  readonly written = new Signal();
  /** Sees each batch as it arrives. The batch is filled in as it goes on. */
  interfere?: (batch: Batch) => Interference;
  editing = false;
  private readonly editChanged = new Signal();
  private count = 0;
  private queued = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workbook: Workbook,
    private readonly functionsAnswered: () => Promise<void>,
  ) {}

  setEditing(editing: boolean): void {
    this.editing = editing;
    this.editChanged.send();
  }

  /** Gives what to pass to the client's callback. */
  async receive(sender: Sender, json: string, flags: number): Promise<unknown[]> {
    this.active++;
    this.queued++;
    try {
      const request: Request = JSON.parse(json);
      const isService = Object.values(request.ObjectPaths).some(
        (path) => path.ObjectPathType === PathType.service,
      );
      if (isService) return answer(await this.inTurn(sender, request));
      const batch: Batch = {
        number: ++this.count,
        writes: (flags & Flag.write) !== 0,
        members: request.Actions.flatMap((action) => membersOf(action, request)),
        requestBytes: bytesOf(json),
      };
      return await this.travel(sender, request, batch, (flags & Flag.delayForCellEdit) !== 0);
    } finally {
      this.active--;
      this.queued--;
    }
  }

  private async travel(
    sender: Sender,
    request: Request,
    batch: Batch,
    waitsForEdit: boolean,
  ): Promise<unknown[]> {
    const { switches } = this.workbook;
    const isOverLimit = this.queued > MOST_QUEUED;
    const { before, after, failure, hang } = this.interfere?.(batch) ?? {};
    const refuse = (status: number, code: string): unknown[] => {
      batch.error = code;
      return [status];
    };
    const attempt = async (): Promise<unknown[]> => {
      if (isOverLimit) return refuse(Status.failed, "GeneralException");
      if (batch.requestBytes > switches.payloadLimit)
        return refuse(Status.requestTooLarge, "RequestPayloadSizeLimitExceeded");
      if (this.editing && switches.editMode !== "allowed") {
        if (waitsForEdit) await this.editEnded();
        else if (switches.editMode === "InvalidOperationInCellEditMode")
          return refuse(Status.editing, switches.editMode);
        else
          return answer({
            Error: { Code: (batch.error = switches.editMode), Message: "A cell is being edited." },
          });
      }
      const body = await this.inTurn(sender, request, failure);
      const json = JSON.stringify(body);
      batch.error = body.Error?.Code;
      if (batch.writes && !batch.error) this.written.send();
      batch.replyBytes = bytesOf(json);
      return batch.replyBytes > switches.payloadLimit
        ? refuse(Status.replyTooLarge, "ResponsePayloadSizeLimitExceeded")
        : answer(json);
    };

    await pause(switches.latency / 2);
    await before?.();
    if (switches.batchesWaitForFunctions) await this.aside(this.functionsAnswered());
    if (hang && !hang.applied) await this.aside(hang.until);
    const reply = await attempt();
    await after?.();
    if (hang?.applied) await this.aside(hang.until);
    if (switches.latency > 0) await pause(switches.latency / 2);
    return reply;
  }

  private async editEnded(): Promise<void> {
    await this.aside(this.editChanged.until(() => !this.editing));
    // The grid may tell of the end before it stores the entry.
    await pause();
  }

  private async aside(wait: Promise<void>): Promise<void> {
    this.active--;
    await wait;
    this.active++;
  }

  private inTurn(sender: Sender, request: Request, failure?: Interference["failure"]): Promise<Body> {
    const turn = this.queue.then(() => (sender.alive ? this.execute(sender.roots, request, failure) : {}));
    this.queue = turn;
    return turn;
  }

  private async execute(roots: Roots, request: Request, failure?: Interference["failure"]): Promise<Body> {
    const { history, calculation, switches } = this.workbook;
    const interpreter = new Interpreter(request, roots);
    const failing = failure && failingAction(request, failure.at);
    const Results: { ActionId: number; Value: unknown }[] = [];
    const TraceIds: number[] = [];
    let ActionIndex = 0;
    history.actor = "add-in";
    try {
      for (const action of request.Actions) {
        const reads = action.ActionType === ActionType.query || action.ActionType === ActionType.instantiate;
        if (reads && calculation.stale && membersOf(action, request).some((name) => CALCULATED.test(name))) {
          const resume = history.suspend();
          await calculation.finished();
          resume();
        }
        if (failure && action === failing) {
          interpreter.aimAt(action);
          throw new ExcelError(failure.code, "The batch failed here on purpose.");
        }
        const Value = interpreter.perform(action);
        if (Value !== undefined) Results.push({ ActionId: action.Id, Value });
        if (action.ActionType === ActionType.trace) TraceIds.push(action.Id);
        ActionIndex++;
      }
      return { Results, TraceIds };
    } catch (thrown) {
      const error = thrown as Error;
      if (!(error instanceof ExcelError)) this.faults.send(error);
      if (switches.rollBack) history.rollBack();
      const Code = error instanceof ExcelError ? error.code : "NotImplemented";
      return {
        Error: { Code, Message: error.message, Location: interpreter.location, ActionIndex },
        ProcessedResults: { Results },
        TraceIds,
      };
    } finally {
      history.close();
    }
  }
}

interface Body {
  Error?: { Code: string; Message: string; Location?: string; ActionIndex?: number };
  [part: string]: unknown;
}

function answer(body: Body | string): unknown[] {
  return [Status.ok, [200, [], typeof body === "string" ? body : JSON.stringify(body)]];
}

import type { Members } from "../api/object";
import { type Area, addressOf, quoted, sheetPrefix } from "../model/area";
import type { Sheet } from "../model/sheet";
import type { EventKind, Switches } from "../switches";

/** The target of the events of the worksheet collection. */
export const WORKBOOK = "Workbook";

const KINDS: Record<EventKind, [type: number, name: string]> = {
  changed: [10, "DataChanged"],
  activated: [11, "Activated"],
  deactivated: [12, "Deactivated"],
  added: [13, "Added"],
  selection: [14, "SelectionChanged"],
  deleted: [15, "Deleted"],
  click: [21, "SingleClicked"],
};

export interface WorkbookEvent {
  kind: EventKind;
  sheet: Sheet;
  areas?: Area[];
  details?: Record<string, unknown>;
}

export interface Delivery {
  kind: EventKind;
  type: number;
  target: string;
  message: object;
}

function spell(sheet: Sheet, areas: Area[], spelling: Switches["eventAddress"]): string {
  const prefix = {
    plain: "",
    absolute: "",
    sheet: sheetPrefix(sheet.name),
    "quoted-absolute": `${quoted(sheet.name)}!`,
  };
  return areas
    .map((area) => prefix[spelling] + addressOf(area, spelling.endsWith("absolute") ? "$" : ""))
    .join(",");
}

/** The events that one runtime of the add-in has asked for. */
export class Events {
  /** `runtime.enableEvents`. */
  enabled = true;
  private readonly wanted = new Set<string>();

  constructor(private readonly switches: Switches) {}

  /** The members by which the client asks for the events of a sheet, or of `WORKBOOK`. */
  registrations(target: string): Members {
    const members: Members = {};
    for (const [kind, [, name]] of Object.entries(KINDS)) {
      members[`_Register${name}Event`] = () => void this.wanted.add(kind + target);
      members[`_Unregister${name}Event`] = () => void this.wanted.delete(kind + target);
    }
    return members;
  }

  deliveries({ kind, sheet, areas, details }: WorkbookEvent): Delivery[] {
    const { droppedEvents, eventCopies, eventAddress } = this.switches;
    if (!this.enabled || droppedEvents.includes(kind)) return [];
    return [sheet.id, WORKBOOK]
      .filter((target) => this.wanted.has(kind + target))
      .flatMap((target) => {
        const message = {
          worksheetId: sheet.id,
          address: areas && spell(sheet, areas, eventAddress),
          ...details,
        };
        return new Array<Delivery>(eventCopies).fill({ kind, type: KINDS[kind][0], target, message });
      });
  }
}

import { type IStyleData, Rectangle } from "@univerjs/core";
import {
  AddConditionalRuleMutation,
  CFRuleType,
  CFSubRuleType,
  CFValueType,
  ConditionalFormattingRuleModel,
  DeleteConditionalRuleMutation,
  type IColorScale,
  type IConditionFormattingRule,
  type IFormulaHighlightCell,
  MoveConditionalRuleMutation,
  SetConditionalRuleMutation,
} from "@univerjs/sheets-conditional-formatting";
import { ExcelError, itemNotFound, lacking } from "../errors";
import { type Area, touches } from "../model/area";
import { assignment } from "../model/history";
import type { Sheet } from "../model/sheet";
import { withNumberFormat } from "../model/styles";
import type { Switches } from "../switches";
import {
  ApiObject,
  type Members,
  type Property,
  collection,
  colour,
  flag,
  link,
  oneOf,
  property,
  readOnly,
  record,
  text,
} from "./object";
import { FILL, FONT_EFFECTS, type StylePart, mapParts } from "./styleParts";

type Rule = IConditionFormattingRule;

/** The sheet's rules, highest priority first. */
export function rulesOf(sheet: Sheet): Rule[] {
  return (
    sheet.workbook.injector
      .get(ConditionalFormattingRuleModel)
      .getSubunitRules(sheet.workbook.unitId, sheet.model.getSheetId()) ?? []
  );
}

/** Adds, replaces or, with no `rule`, deletes. A new rule takes top priority; one that Undo restores, its old place. */
function putRule(sheet: Sheet, cfId: string, rule: Rule | undefined): void {
  type Placed = { rule: Rule; index: number } | undefined;
  const get = (): Placed => {
    const index = rulesOf(sheet).findIndex((each) => each.cfId === cfId);
    return index < 0 ? undefined : { rule: structuredClone(rulesOf(sheet)[index]), index };
  };
  const set = (placed: Placed): void => {
    if (!placed) return sheet.run(DeleteConditionalRuleMutation, { cfId });
    const params = { rule: structuredClone(placed.rule) };
    if (get()) return sheet.run(SetConditionalRuleMutation, params);
    const above = rulesOf(sheet)[placed.index - 1];
    sheet.run(AddConditionalRuleMutation, params);
    if (above)
      sheet.run(MoveConditionalRuleMutation, {
        start: { id: cfId, type: "self" },
        end: { id: above.cfId, type: "after" },
      });
  };
  sheet.requireUnprotected("allowFormatCells");
  sheet.workbook.history.apply(assignment(get, set, rule && { rule, index: 0 }));
}

export function clearConditionalFormats(sheet: Sheet, areas: Area[]): void {
  for (const rule of rulesOf(sheet).filter(({ ranges }) => touches(ranges, areas))) {
    const ranges = Rectangle.subtractMulti(rule.ranges, areas);
    putRule(sheet, rule.cfId, ranges.length > 0 ? { ...rule, ranges } : undefined);
  }
}

export function typeOf({ rule }: Rule): string {
  if (rule.type !== CFRuleType.highlightCell) return rule.type[0].toUpperCase() + rule.type.slice(1);
  const names: Record<string, string> = {
    formula: "Custom",
    number: "CellValue",
    text: "ContainsText",
    rank: "TopBottom",
  };
  return names[rule.subType] ?? "PresetCriteria";
}

function custom(
  get: () => IFormulaHighlightCell,
  set: (changed: Partial<IFormulaHighlightCell>) => void,
): ApiObject {
  const restyle = (patch: IStyleData): void => set({ style: { ...get().style, ...patch } });
  // What a rule leaves alone reads as null.
  const member = ({ read, write }: StylePart): Property => ({
    get() {
      const value = read(get().style);
      return Object.keys(write(value)).some((key) => key in get().style) ? value : null;
    },
    set: (value) => restyle(write(value)),
  });
  const formula = property(
    text,
    () => get().value,
    (value) => set({ value: value.startsWith("=") ? value : `=${value}` }),
  );
  const format: Members = {
    fill: link(() => new ApiObject("ConditionalRangeFill", mapParts(FILL, member))),
    font: link(() => new ApiObject("ConditionalRangeFont", mapParts(FONT_EFFECTS, member))),
    numberFormat: property(
      text,
      () => get().style.n?.pattern ?? null,
      (code) => restyle({ n: withNumberFormat(code).n ?? { pattern: "General" } }),
    ),
  };
  return new ApiObject("CustomConditionalFormat", {
    rule: link(() => new ApiObject("ConditionalFormatRule", { formula })),
    format: link(() => new ApiObject("ConditionalRangeFormat", format)),
  });
}

const STOPS: Record<string, CFValueType> = {
  LowestValue: CFValueType.min,
  HighestValue: CFValueType.max,
  Number: CFValueType.num,
  Percent: CFValueType.percent,
  Percentile: CFValueType.percentile,
  Formula: CFValueType.formula,
};

function stopsOf({ minimum, midpoint, maximum }: Record<string, unknown>): IColorScale["config"] {
  return (midpoint ? [minimum, midpoint, maximum] : [minimum, maximum]).map(record).map((stop, index) => {
    const type = STOPS[oneOf(...Object.keys(STOPS))(stop.type)];
    const formula = String(stop.formula ?? 0).replace(/^=/, "");
    return {
      index,
      color: colour(stop.color),
      value: { type, value: type === CFValueType.formula ? `=${formula}` : Number(formula) },
    };
  });
}

export function criteriaOf({ config }: IColorScale): object {
  const stops = config.map(({ color, value: { type, value } }) => ({
    type: Object.keys(STOPS).find((name) => STOPS[name] === type),
    formula: type === CFValueType.min || type === CFValueType.max ? null : String(value),
    color,
  }));
  return { minimum: stops[0], midpoint: stops.length > 2 ? stops[1] : null, maximum: stops.at(-1) };
}

const NEW_RULES: Record<string, Rule["rule"]> = {
  Custom: { type: CFRuleType.highlightCell, subType: CFSubRuleType.formula, value: "=FALSE", style: {} },
  ColorScale: {
    type: CFRuleType.colorScale,
    config: stopsOf({
      minimum: { type: "LowestValue", color: "#FF7128" },
      maximum: { type: "HighestValue", color: "#FFEF9C" },
    }),
  },
};

const idOf = (sheet: Sheet, cfId: string): string =>
  sheet.workbook.switches.positionalFormatIds
    ? String(rulesOf(sheet).findIndex((rule) => rule.cfId === cfId))
    : cfId;

// Each fault includes those before it.
const OVERLAP_FAULTS: Switches["overlappingFormats"][] = [
  "work",
  "undeletable",
  "unchangeable",
  "unreadable",
];

function failIfOverlapping(sheet: Sheet, rule: Rule, fault: Switches["overlappingFormats"]): void {
  const isFaulty =
    OVERLAP_FAULTS.indexOf(sheet.workbook.switches.overlappingFormats) >= OVERLAP_FAULTS.indexOf(fault);
  if (isFaulty && rulesOf(sheet).some((other) => other !== rule && touches(other.ranges, rule.ranges)))
    itemNotFound(`rule ${rule.cfId}`);
}

/** One that has just been added `isNew`, and is spared the faults of overlapping formats. */
function conditionalFormat(sheet: Sheet, cfId: string, isNew = false): ApiObject {
  const current = (): Rule =>
    rulesOf(sheet).find((rule) => rule.cfId === cfId) ?? itemNotFound(`rule ${cfId}`);
  const unless = (fault: Switches["overlappingFormats"]): Rule => {
    if (!isNew) failIfOverlapping(sheet, current(), fault);
    return current();
  };
  const change = (changed: object): void =>
    putRule(sheet, cfId, { ...unless("unchangeable"), rule: { ...current().rule, ...changed } });
  const scale = (): IColorScale => current().rule as IColorScale;
  const kind = (name: string, type: string, object: () => ApiObject): Members => ({
    [`${name}OrNullObject`]: link(() => (typeOf(current()) === type ? object() : null)),
    [name]: link(() => {
      if (typeOf(current()) !== type)
        throw new ExcelError("InvalidOperation", `The rule's type is not ${type}.`);
      return object();
    }),
  });
  const members: Members = {
    id: readOnly(() => idOf(sheet, cfId)),
    type: readOnly(() => typeOf(current())),
    priority: readOnly(() => rulesOf(sheet).indexOf(current())),
    stopIfTrue: property(
      flag,
      () => current().stopIfTrue,
      (stopIfTrue) => putRule(sheet, cfId, { ...current(), stopIfTrue }),
    ),
    delete: () => putRule(sheet, unless("undeletable").cfId, undefined),
    ...kind("custom", "Custom", () =>
      custom(() => unless("unreadable").rule as IFormulaHighlightCell, change),
    ),
    ...kind(
      "colorScale",
      "ColorScale",
      () =>
        new ApiObject("ColorScaleConditionalFormat", {
          threeColorScale: readOnly(() => scale().config.length > 2),
          criteria: property(
            record,
            () => criteriaOf(scale()),
            (criteria) => change({ config: stopsOf(criteria) }),
          ),
        }),
    ),
  };
  return new ApiObject("ConditionalFormat", members, { identity: () => ({ Id: idOf(sheet, cfId) }) });
}

export function conditionalFormats(sheet: Sheet, areas: Area[]): ApiObject {
  const ids = (): string[] =>
    rulesOf(sheet)
      .filter(({ ranges }) => touches(ranges, areas))
      .map(({ cfId }) => cfId);
  const find = (id: unknown): ApiObject | null => {
    const found = ids().find((cfId) => idOf(sheet, cfId) === id);
    return found ? conditionalFormat(sheet, found) : null;
  };
  return collection(
    "ConditionalFormatCollection",
    () => ids().map((cfId) => conditionalFormat(sheet, cfId)),
    find,
    {
      add(type) {
        const rule = NEW_RULES[text(type)];
        if (!rule) throw lacking(`conditional formats of type ${type}`);
        const cfId = `{${crypto.randomUUID()}}`;
        putRule(sheet, cfId, {
          cfId,
          ranges: areas.map((area) => sheet.reach(area)),
          stopIfTrue: false,
          rule,
        });
        return conditionalFormat(sheet, cfId, true);
      },
      clearAll: () => clearConditionalFormats(sheet, areas),
    },
  );
}

import { itemNotFound, lacking } from "../errors";
import type { Shape } from "../model/extras";
import type { Sheet } from "../model/sheet";
import {
  ApiObject,
  type Check,
  type Members,
  between,
  collection,
  colour,
  flag,
  link,
  oneOf,
  property,
  readOnly,
  text,
} from "./object";

type Checks<Values> = { [Name in keyof Values]?: Check<Values[Name]> };
type Part = "lineFormat" | "fill" | "textFrame" | "font";

const points = between(0, Infinity);
const share = between(0, 1);
const overflow = oneOf("Overflow", "Clip");

const OWN: Checks<Shape> = {
  name: text,
  left: points,
  top: points,
  width: points,
  height: points,
  visible: flag,
  placement: oneOf("TwoCell", "OneCell", "Absolute"),
  altTextTitle: text,
  altTextDescription: text,
};

const PARTS: { [Name in Part]: Checks<Shape[Name]> } = {
  lineFormat: {
    visible: flag,
    color: colour,
    weight: points,
    transparency: share,
    dashStyle: oneOf(
      ...["Solid", "Dash", "DashDot", "DashDotDot", "LongDash", "LongDashDot", "LongDashDotDot"],
      ...["RoundDot", "SquareDot", "SystemDash", "SystemDot", "SystemDashDot"],
    ),
  },
  fill: { foregroundColor: colour, transparency: share },
  textFrame: {
    leftMargin: points,
    rightMargin: points,
    topMargin: points,
    bottomMargin: points,
    horizontalAlignment: oneOf("Left", "Center", "Right"),
    verticalAlignment: oneOf("Top", "Middle", "Bottom"),
    horizontalOverflow: overflow,
    verticalOverflow: overflow,
    autoSizeSetting: oneOf("AutoSizeNone"),
  },
  font: { name: text, size: between(1, 409), color: colour, bold: flag, italic: flag },
};

const NEW_SHAPE: Omit<Shape, "id" | "name"> = {
  type: "GeometricShape",
  left: 0,
  top: 0,
  width: 72,
  height: 72,
  rises: false,
  visible: true,
  placement: "TwoCell",
  altTextTitle: "",
  altTextDescription: "",
  lineFormat: { visible: true, color: "#4472C4", weight: 0.75, dashStyle: "Solid", transparency: 0 },
  fill: { foregroundColor: "#4472C4", transparency: 0 },
  textFrame: {
    leftMargin: 7.2,
    rightMargin: 7.2,
    topMargin: 3.6,
    bottomMargin: 3.6,
    horizontalAlignment: "Left",
    verticalAlignment: "Top",
    horizontalOverflow: "Clip",
    verticalOverflow: "Clip",
    autoSizeSetting: "AutoSizeNone",
  },
  text: "",
  font: { name: "Calibri", size: 11, color: "#000000", bold: false, italic: false },
};

function setShapes(sheet: Sheet, all: Shape[]): void {
  sheet.requireUnprotected("allowEditObjects");
  sheet.update("shapes", all);
}

function properties<Values>(
  checks: Checks<Values>,
  get: () => Values,
  set: (changed: Partial<Values>) => void,
): Members {
  const members = Object.entries(checks).map(([name, check]) => [
    name,
    property(
      check as Check<unknown>,
      () => get()[name as keyof Values],
      (value) => set({ [name]: value } as Partial<Values>),
    ),
  ]);
  return Object.fromEntries(members);
}

function shape(sheet: Sheet, id: string): ApiObject {
  const current = (): Shape =>
    sheet.extras.shapes.find((each) => each.id === id) ?? itemNotFound(`shape ${id}`);
  const replaceBy = (...next: Shape[]): void =>
    setShapes(
      sheet,
      sheet.extras.shapes.flatMap((each) => (each.id === id ? next : [each])),
    );
  const change = (changed: Partial<Shape>): void => replaceBy({ ...current(), ...changed });
  const part = <Name extends Part>(name: Name, className: string, more: Members = {}): Members[string] => {
    const set = (changed: object): void => change({ [name]: { ...current()[name], ...changed } });
    const members = properties<Shape[Name]>(PARTS[name], () => current()[name], set);
    return link(() => new ApiObject(className, { ...members, ...more }));
  };
  const fillWith = (foregroundColor: string): void => change({ fill: { foregroundColor, transparency: 0 } });
  const textRange = new ApiObject("TextRange", {
    ...properties<Shape>({ text }, current, change),
    font: part("font", "ShapeFont"),
  });
  const members: Members = {
    ...properties(OWN, current, change),
    id: readOnly(() => current().id),
    type: readOnly(() => current().type),
    lineFormat: part("lineFormat", "ShapeLineFormat"),
    fill: part("fill", "ShapeFill", {
      clear: () => fillWith(""),
      setSolidColor: (color) => fillWith(colour(color)),
    }),
    textFrame: part("textFrame", "TextFrame", { textRange: link(() => textRange) }),
    delete: () => replaceBy(),
  };
  return new ApiObject("Shape", members, { identity: () => ({ Id: id }) });
}

export function shapes(sheet: Sheet): ApiObject {
  const add = (kind: string, own: Partial<Shape>): ApiObject => {
    const all = sheet.extras.shapes;
    const id = `{${crypto.randomUUID()}}`;
    setShapes(sheet, [...all, { ...NEW_SHAPE, id, name: `${kind} ${all.length + 1}`, ...own }]);
    return shape(sheet, id);
  };
  const find = (key: unknown): ApiObject | null => {
    const found = sheet.extras.shapes.find(({ id, name }) => id === key || name === key);
    return found ? shape(sheet, found.id) : null;
  };
  return collection("ShapeCollection", () => sheet.extras.shapes.map(({ id }) => shape(sheet, id)), find, {
    addLine(startLeft, startTop, endLeft, endTop, connectorType = "Straight") {
      if (connectorType !== "Straight") throw lacking(`connectors of type ${connectorType}`);
      const [x1, y1, x2, y2] = [startLeft, startTop, endLeft, endTop].map(points);
      return add("Straight Connector", {
        type: "Line",
        left: Math.min(x1, x2),
        top: Math.min(y1, y2),
        width: Math.abs(x2 - x1),
        height: Math.abs(y2 - y1),
        rises: (x2 - x1) * (y2 - y1) < 0,
      });
    },
    addTextBox: (content = "") =>
      add("TextBox", {
        text: text(content),
        fill: { foregroundColor: "#FFFFFF", transparency: 0 },
        lineFormat: { ...NEW_SHAPE.lineFormat, color: "#BCBCBC" },
      }),
    addGeometricShape(type) {
      if (type !== "Rectangle" && type !== "Ellipse") throw lacking(`shapes of type ${type}`);
      return add(type === "Ellipse" ? "Oval" : type, { geometricShapeType: type });
    },
  });
}

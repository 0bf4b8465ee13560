// What an Excel workbook holds and Univer's snapshot does not. All of it is plain JSON, replaced and never altered.
export interface Protection {
  password?: string;
  options: Record<string, unknown>;
}

export interface Pair {
  key: string;
  value: unknown;
}

/** A line, a box, an ellipse or a text box. Sizes are in points, and the names are those of Office.js. */
export interface Shape {
  id: string;
  name: string;
  type: "Line" | "GeometricShape";
  left: number;
  top: number;
  width: number;
  height: number;
  /** Whether a line runs from the bottom left to the top right. */
  rises: boolean;
  geometricShapeType?: "Rectangle" | "Ellipse";
  visible: boolean;
  placement: string;
  altTextTitle: string;
  altTextDescription: string;
  lineFormat: { visible: boolean; color: string; weight: number; dashStyle: string; transparency: number };
  fill: { foregroundColor: string; transparency: number };
  textFrame: {
    leftMargin: number;
    rightMargin: number;
    topMargin: number;
    bottomMargin: number;
    horizontalAlignment: string;
    verticalAlignment: string;
    horizontalOverflow: string;
    verticalOverflow: string;
    autoSizeSetting: string;
  };
  text: string;
  font: { name: string; size: number; color: string; bold: boolean; italic: boolean };
}

type Cells = Record<"startRow" | "startColumn" | "endRow" | "endColumn", number>;

export interface Chart {
  id: string;
  name: string;
  title: string;
  legend: string;
  data: Cells;
  /** The cells that it covers. */
  at: Cells;
  /** One for each series. */
  colours: string[];
}

export interface SheetExtras {
  shapes: Shape[];
  charts: Chart[];
  /** Whether a filter is at work. Then every hidden row counts as filtered out. */
  isFiltered: boolean;
  properties: Pair[];
  protection?: Protection;
  pageLayout: Record<string, unknown>;
  /** The rows and the columns that begin a page, counted from 0. */
  horizontalPageBreaks: number[];
  verticalPageBreaks: number[];
}

export interface WorkbookExtras {
  settings: Pair[];
  protection?: Protection;
  loadsOnOpen: boolean;
  sheetsAdded: number;
  sheets: Record<string, SheetExtras>;
}

export const NEW_WORKBOOK: WorkbookExtras = { settings: [], loadsOnOpen: false, sheetsAdded: 0, sheets: {} };

export const NEW_SHEET: SheetExtras = {
  shapes: [],
  charts: [],
  isFiltered: false,
  properties: [],
  pageLayout: {
    orientation: "Portrait",
    paperSize: "Letter",
    zoom: { scale: 100 },
    leftMargin: 50.4,
    rightMargin: 50.4,
    topMargin: 54,
    bottomMargin: 54,
    headerMargin: 21.6,
    footerMargin: 21.6,
    centerHorizontally: false,
    centerVertically: false,
    printGridlines: false,
    printHeadings: false,
    blackAndWhite: false,
  },
  horizontalPageBreaks: [],
  verticalPageBreaks: [],
};

/** Which Excel to imitate where the two differ. */
export type Profile = "desktop" | "web";

/** Excel 2021's, the oldest that the add-in runs on. */
export const OLDEST_API = "1.14";
const FIRST_WITH_UNDO = 20;

export type EventKind = "selection" | "click" | "changed" | "activated" | "deactivated" | "added" | "deleted";

/** Where Excels differ, or their behaviour is unconfirmed. Each may be changed at any time. */
export interface Switches {
  /** Milliseconds that each round trip takes. */
  latency: number;
  /** The most bytes in a request or a reply. */
  payloadLimit: number;
  /** The error code for a batch sent while a cell is being edited, or `allowed` to let the batch run. */
  editMode: "InvalidOperationInCellEditMode" | "InvalidOperation" | "allowed";
  /** Whether a failed batch is taken back, rather than left partly applied. */
  rollBack: boolean;
  /** Another workbook has the focus: selecting, activating, adding a sheet and reading the selection fail. */
  lostFocus: boolean | "InactiveWorkbook";
  /** What `getRanges` wants between areas. Before 2022, desktop Excel wanted the locale's. */
  listSeparator: "," | ";";
  /** Whether the add-in came from Microsoft Marketplace, so that Excel ignores `showAsTaskpane`. */
  marketplace: boolean;
  /** Whether the person refuses dialogs, as they can on the web. */
  refusesDialogs: boolean;
  /** For how many milliseconds after a dialog has closed another fails with 12007. */
  dialogClosingMs: number;
  /** With the pane closed, the fewest milliseconds that a `setTimeout` takes. A browser's figure is 1,000. */
  hiddenTimerMs: number;

  /** Whether `select()` on the cells that are already selected raises an event. */
  reselectFires: boolean;
  /** What is followed by a selection event though the selection has not moved: a batch that writes, a sheet's activation. */
  spuriousSelections: ("write" | "activation")[];
  clickBeforeSelection: boolean;
  /** How far a mouse may move while pressed, in pixels, and still raise a click event. */
  clickSlack: number;
  /** Whether both buttons together raise a click event. Microsoft promises one for the left, and says nothing of both. */
  bothButtonsClick: boolean;
  droppedEvents: EventKind[];
  /** How many times each event is delivered. */
  eventCopies: number;
  /** `C5`, `Sheet1!C5`, `$C$5` or `'Sheet1'!$C$5`. */
  eventAddress: "plain" | "sheet" | "absolute" | "quoted-absolute";

  /** Whether Undo also takes back settings and custom properties. */
  undoStoredState: boolean;
  /** Below ExcelApi 1.20, Excel empties the undo stack whenever an add-in writes. */
  writesClearUndo: boolean;
  /** Some builds empty it on `getMergedAreasOrNullObject`, though that only reads. */
  mergedAreasClearUndo: boolean;
  copyKeepsProperties: boolean;
  protectionBlocksProperties: boolean;

  /** Whether `getMergedAreasOrNullObject` finds a merged area whose top-left cell is outside the range. */
  findsMergesFromOutside: boolean;
  /** Whether its `address` gives only the first cell of a merged area that reaches out of the range. `areas` has it whole. */
  cutsMergeAddresses: boolean;
  /** Whether a formula that shows nothing counts for `getUsedRange(true)`. */
  emptyFormulaIsUsed: boolean;
  /** Whether a range's used part is its overlap with the sheet's used range, rather than its own used cells. */
  looseUsedRange: boolean;
  /** Whether `formulas` gives a spilled cell's value, rather than "". */
  spillsShowInFormulas: boolean;
  /** Whether a 1×1 array fills a larger range, as a single value does. */
  oneByOneFills: boolean;
  /** Whether a conditional format's id is its position on the sheet, and so changes as others come and go. */
  positionalFormatIds: boolean;
  /** What fails with `ItemNotFound` for a conditional format that shares a cell with another. */
  overlappingFormats: "work" | "undeletable" | "unchangeable" | "unreadable";
  /** Whether an array that is written across filtered rows skips them, and starts afresh after each. */
  filterMisplacesArrays: boolean;
  /** The system's short date, as `cultureInfo` reports it. Typed dates are read month first whatever it is. */
  shortDatePattern: string;
  /** The year from which dates are counted, where the kit or the add-in enters them and reads their text. */
  dateSystem: 1900 | 1904;
  /** Whether a batch waits until every custom function has answered, even one that a function sent. */
  batchesWaitForFunctions: boolean;
  /** What a custom function receives for an empty cell. */
  blankArgument: 0 | null | "";
}

export function defaultSwitches(profile: Profile, excelApi = OLDEST_API): Switches {
  const web = profile === "web";
  return {
    latency: 0,
    payloadLimit: web ? 5_000_000 : Infinity,
    editMode: "InvalidOperationInCellEditMode",
    rollBack: false,
    lostFocus: false,
    listSeparator: ",",
    marketplace: false,
    refusesDialogs: false,
    dialogClosingMs: 100,
    hiddenTimerMs: 0,
    reselectFires: !web,
    spuriousSelections: [],
    clickBeforeSelection: false,
    clickSlack: 0,
    bothButtonsClick: true,
    droppedEvents: [],
    eventCopies: 1,
    eventAddress: "plain",
    undoStoredState: false,
    writesClearUndo: Number(excelApi.split(".")[1]) < FIRST_WITH_UNDO,
    mergedAreasClearUndo: false,
    copyKeepsProperties: false,
    protectionBlocksProperties: false,
    findsMergesFromOutside: false,
    cutsMergeAddresses: false,
    emptyFormulaIsUsed: true,
    looseUsedRange: false,
    spillsShowInFormulas: false,
    oneByOneFills: true,
    positionalFormatIds: false,
    overlappingFormats: "work",
    filterMisplacesArrays: true,
    shortDatePattern: "M/d/yyyy",
    dateSystem: 1900,
    batchesWaitForFunctions: false,
    blankArgument: web ? null : 0,
  };
}

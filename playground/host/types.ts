import type { Chart, Shape } from "./model/extras";
import type { Profile, Switches } from "./switches";

export type { Chart, Profile, Shape };

/** Office's theme, as `#rrggbb` colours. */
export interface Theme {
  bodyBackgroundColor: string;
  bodyForegroundColor: string;
  controlBackgroundColor: string;
  controlForegroundColor: string;
}

/** What a workbook holds beyond Univer's snapshot. Plain JSON, to be stored beside that snapshot. */
export type SavedState = Record<string, unknown>;

export interface HostOptions {
  profile?: Profile;
  /** Office's display language, such as `ja-JP`. */
  language?: string;
  theme?: Theme;
  /** The newest ExcelApi set on offer: by default 1.14, as in Excel 2021. */
  excelApi?: string;
  /** Where the add-in is served from, which is where its dialogs must start. */
  origin?: string;
  /** An earlier `save()`. */
  state?: SavedState;
  /** Departures from the profile's behaviour. */
  switches?: Partial<Switches>;
}

/** As much of the add-in's `window` as the host touches. */
export interface AddInWindow {
  OfficeExtension?: {
    CommonUtility?: {
      _doApiNotSupportedCheck?: boolean;
      throwIfApiNotSupported(member: string, set: string, version: string, host: string): void;
    };
    BatchApiHelper?: { invokeMethod(object: object, name: string, ...rest: unknown[]): unknown };
  };
  Excel?: { Workbook?: { prototype: { focus?(): void } } };
  setTimeout?(work: () => void, delay?: number, ...rest: unknown[]): unknown;
}

/** Where the keys go. */
export type Focus = "grid" | "pane";

/** The add-in's `functions.json`. */
export interface FunctionsMetadata {
  functions: {
    id: string;
    name: string;
    description?: string;
    parameters: {
      name: string;
      description?: string;
      type?: string;
      dimensionality?: string;
      optional?: boolean;
    }[];
    result?: { dimensionality?: string };
    options?: { cancelable?: boolean; requiresParameterAddresses?: boolean };
  }[];
}

/** A window that the add-in has opened with `displayDialogAsync`. */
export interface Dialog {
  readonly url: string;
  /** In percent of the screen. */
  readonly width: number;
  readonly height: number;
  /** A fresh `window.external` for the office.js of the dialog's page. */
  connect(): object;
  /** The person closes it. */
  close(): void;
}

export interface Host {
  readonly switches: Switches;
  /** A fresh `window.external` for office.js. Connecting again is a reload of the add-in: its handlers are lost. */
  connect(addInWindow?: AddInWindow): object;
  /**
   * Presses a ribbon button, waiting for the add-in to load if need be. Resolves on `event.completed()`, and
   * later presses queue behind it. A shortcut (`withEvent: false`) passes no event and resolves at once.
   * Rejects if the add-in has no such action.
   */
  runCommand(name: string, options?: { withEvent?: boolean }): Promise<void>;
  /** Makes `=NAMESPACE.NAME(…)` in the grid call the add-in. Calls wait until the add-in has loaded. */
  registerFunctions(namespace: string, metadata: FunctionsMetadata): void;

  /** The grid reports a left click (not a drag) on a cell of the active sheet. */
  cellClicked(row: number, column: number): void;
  /** The grid reports an entry that left a cell as it was. */
  cellReentered(sheetId: string, row: number, column: number): void;
  /** The grid reports that the editing of a cell began or ended. */
  setEditing(editing: boolean): void;
  /** The person pastes plain text at the selection. */
  pasteText(text: string): void;
  /** The message that a custom function gave with the error in a cell. */
  errorMessage(sheetId: string, row: number, column: number): string | undefined;

  /** Whether the add-in has asked to be loaded, pane hidden, whenever this workbook opens. */
  readonly loadsOnOpen: boolean;
  readonly paneVisible: boolean;
  /** The person opens or closes the pane. */
  setPaneVisible(visible: boolean): void;
  /** Hears of the pane being shown or hidden, by the person or by the add-in. Gives a function that stops it. */
  onPaneVisibility(listener: (visible: boolean) => void): () => void;
  /** Hears when the add-in moves the keyboard's focus. Gives a function that stops it. */
  onFocus(listener: (focus: Focus) => void): () => void;

  /** Hears of a dialog that opens, and with `undefined` of its closing. Gives a function that stops it. */
  onDialog(listener: (dialog: Dialog | undefined) => void): () => void;
  /** Hears of each address given to `openBrowserWindow`. Gives a function that stops it. */
  onBrowserWindow(listener: (url: string) => void): () => void;

  /** What floats over the cells of a sheet, bottom first. A change is a change of state. */
  shapes(sheetId: string): readonly Shape[];
  charts(sheetId: string): readonly Chart[];

  save(): SavedState;
  /** Hears when `save()` may have something new to give. Gives a function that stops it. */
  onStateChange(listener: () => void): () => void;
  dispose(): void;
}

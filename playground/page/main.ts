import "./style.css";
import { CommandType } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { BehaviorSubject } from "rxjs";
import { createHost, type Host, type Theme } from "../host";
import { loadAddIn, type AddIn } from "./addIn";
import { addToCellMenu } from "./cellMenu";
import { container, showNotice } from "./dom";
import { createGrid } from "./grid";
import { focusCycler, reportInput } from "./input";
import { keepTypedText, pasteTextThroughHost, showFunctionErrors } from "./likeExcel";
import type { Control } from "./manifest";
import { isJapanese, readOptions } from "./options";
import { createPane } from "./pane";
import { showRibbon } from "./ribbon";
import { showShapes } from "./shapes";
import { shortcutListener } from "./shortcuts";
import { autosave, discard, restore } from "./storage";
import { showTitleBar } from "./titleBar";
import { createTraffic, type Traffic } from "./traffic";
import { showWindows } from "./windows";
import { wordingFor } from "./wording";

declare global {
  interface Window {
    /** For connect.ts, in the pane's frame. */
    connectAddIn?: (addInWindow: object) => object;
    /** The same, in a dialog's frame. */
    connectDialog?: () => object;
    /** For tests and the browser's console. It appears once the page takes input. */
    playground?: { univerAPI: FUniver; host: Host; addIn: AddIn; traffic: Traffic; save(): Promise<void> };
  }
}

const options = readOptions(location.search);
const words = wordingFor(options);

/** Office's colours are the page's own, from style.css. */
function officeTheme(): Theme {
  const colour = (name: string): string => getComputedStyle(document.body).getPropertyValue(name).trim();
  return {
    bodyBackgroundColor: colour("--body"),
    bodyForegroundColor: colour("--text"),
    controlBackgroundColor: colour("--control"),
    controlForegroundColor: colour("--text"),
  };
}

/** Excel starts an add-in that is not running when the workbook needs one of its functions. */
function startForFunctions(
  univerAPI: FUniver,
  namespace: string,
  workbook: unknown,
  start: () => void,
): void {
  const callsFunction = (data: unknown): boolean =>
    JSON.stringify(data ?? "")
      .toUpperCase()
      .includes(`${namespace.toUpperCase()}.`);
  if (callsFunction(workbook)) return start();
  const watch = univerAPI.addEvent(univerAPI.Event.SheetValueChanged, ({ payload }) => {
    if (!callsFunction(payload.params)) return;
    watch.dispose();
    start();
  });
}

async function openPlayground(): Promise<void> {
  const addIn = await loadAddIn("addin/manifest.xml", options.language);
  const { manifest, functions, shortcuts } = addIn;
  // Before the workbook opens, so that one which cannot be opened can still be discarded.
  const isHome = new BehaviorSubject(false);
  showTitleBar(manifest.tab.label, options, words, {
    newWorkbook: () => discard().finally(() => location.reload()),
    showHome: (shown) => isHome.next(shown),
  });
  const stored = await restore().catch((error) => void showNotice(words.cannotRestore, error));

  const grid = await createGrid(isJapanese(options), stored?.grid);
  isHome.subscribe(grid.showToolbar);
  const { univerAPI } = grid;
  const { profile, language, latency, excelApi, marketplace } = options;
  const host = createHost(univerAPI, {
    profile,
    language,
    excelApi,
    origin: location.origin,
    theme: officeTheme(),
    state: stored?.host,
    switches: { latency, marketplace },
  });
  if (functions) host.registerFunctions(functions.namespace, functions.metadata);
  const saving = autosave(
    () => ({ grid: grid.save(), host: host.save(), paneVisible: host.paneVisible }),
    (error) => showNotice(words.cannotSave, error),
  );
  showRibbon(manifest.tab.groups, press);
  // The ribbon leaves the focus where it is, so that a cell which is being edited stays so.
  container("top").onmousedown = ({ target }) => target instanceof HTMLSelectElement;
  await grid.drawn;

  const traffic = createTraffic();
  window.connectAddIn = (addInWindow) => traffic.through(host.connect(addInWindow));
  host.setPaneVisible(stored?.paneVisible ?? true);
  const pane = createPane(host, manifest, options, words.closePane);
  showWindows(host, manifest.name, profile, words.closeDialog);
  host.onFocus((focus) => (focus === "grid" ? grid.focus() : pane.frame.contentWindow?.focus()));
  showShapes(univerAPI, host);
  if (host.loadsOnOpen) pane.start();
  if (functions && !pane.frame.isConnected) {
    startForFunctions(univerAPI, functions.namespace, stored?.grid.workbook, pane.start);
  }

  function run(action: string, withEvent: boolean): void {
    pane.start();
    traffic
      .track(host.runCommand(action, { withEvent }))
      .catch((error) => showNotice(words.commandFailed, error));
  }
  function press({ action }: Control): void {
    if (document.activeElement === pane.frame) grid.focus();
    if (action) run(action, true);
    else host.setPaneVisible(true);
  }

  reportInput(univerAPI, host);
  pasteTextThroughHost(grid.services, host);
  keepTypedText(grid.services);
  showFunctionErrors(grid.services, host);
  addToCellMenu(grid, manifest.cellMenu, press);
  const onShortcut = shortcutListener(shortcuts, profile, (action) => run(action, false));
  const onFocusKey = focusCycler(grid.focus, pane.frame);
  addEventListener("keydown", onShortcut, true);
  addEventListener("keydown", onFocusKey, true);
  pane.frame.onload = () => {
    pane.frame.contentWindow?.addEventListener("keydown", onFocusKey, true);
    // On the web, shortcuts do not work while the pane has the focus.
    if (profile === "desktop") pane.frame.contentWindow?.addEventListener("keydown", onShortcut, true);
  };

  univerAPI.addEvent(univerAPI.Event.CommandExecuted, ({ type, id }) => {
    if (type === CommandType.MUTATION || id.startsWith("sheet.operation.set-")) saving.changed();
  });
  host.onStateChange(saving.changed);
  host.onPaneVisibility(saving.changed);
  container("ribbon").inert = false;
  window.playground = { univerAPI, host, addIn, traffic, save: saving.flush };
}

document.title = words.title;
document.documentElement.lang = options.language;
document.body.classList.toggle("univer-dark", options.dark);
openPlayground().catch((error) => showNotice(words.cannotStart, error));

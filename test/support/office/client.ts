// Microsoft's office.js, unchanged, in a context of its own with as much of a browser as it needs.
import { readFileSync } from "node:fs";
import path from "node:path";
import { Script, constants, createContext } from "node:vm";

const DIST = path.resolve("node_modules/@microsoft/office-js/dist");
const SERVED_AT = "https://localhost/office-js/";
const compiled = new Map<string, Script>();

function script(url: string) {
  const file = path.join(DIST, url.slice(SERVED_AT.length).toLowerCase());
  if (!compiled.has(file)) compiled.set(file, new Script(readFileSync(file, "utf8"), { filename: file }));
  return compiled.get(file)!;
}

/**
 * Runs office.js against what `connect` gives. As in a page, `Office` exists on return, and `Excel` only once
 * `ready` resolves. `globals` go into its context, so that its arrays and errors can be the caller's own kind.
 */
export function startClient(connect: (window: any) => object, globals: object = {}) {
  const timers = new Set<NodeJS.Timeout>();
  let stopped = false;
  const timer =
    (start: typeof setTimeout | typeof setInterval) =>
    (work: () => void, delay = 0) => {
      if (stopped) return 0;
      const started = start(work, delay);
      timers.add(started);
      return started;
    };
  const scripts = [{ src: `${SERVED_AT}office.js`, getAttribute: () => null }];
  const head = {
    appendChild(element) {
      setImmediate(() => {
        if (stopped) return;
        script(element.src).runInContext(window);
        element.onload?.();
      });
    },
  };
  // An ordinary global object: office.js reads its globals all the time, and those of a contextified one are slow.
  const window = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(window, {
    name: "",
    status: "",
    location: new URL("https://localhost/taskpane.html"),
    navigator: { userAgent: "Node", language: "en-US" },
    history: {},
    console,
    performance,
    setTimeout: timer(setTimeout),
    setInterval: timer(setInterval),
    clearTimeout,
    clearInterval,
    addEventListener() {},
    removeEventListener() {},
    document: {
      readyState: "complete",
      head,
      addEventListener() {},
      createElement: () => ({ setAttribute() {}, addEventListener() {} }),
      getElementsByTagName: (tag) => ({ script: scripts, head: [head] })[tag] ?? [],
    },
    ...globals,
  });
  new Script("var window = this, self = this, parent = this, top = this;").runInContext(window);
  window.external = connect(window);
  script(scripts[0].src).runInContext(window);
  return {
    window,
    ready: window.Office.onReady() as Promise<unknown>,
    stop() {
      stopped = true;
      timers.forEach(clearTimeout);
    },
  };
}

const SHARED_GLOBALS = ["Office", "Excel", "OfficeExtension", "CustomFunctions", "location"];

/** Makes `Office`, `Excel` and the rest of `window` globals of `target`. */
export function shareGlobals(window: any, target: object) {
  for (const name of SHARED_GLOBALS) {
    Object.defineProperty(target, name, { configurable: true, get: () => window[name] });
  }
}

import { createServer, type RequestListener } from "node:http";
import path from "node:path";
import open from "open";
import { relocate } from "./relocate";
import { LOOPBACK, serveFolder, listenOnLoopback, portOf, routes } from "./server";

// A fixed port, because the browser keeps the workbook for one origin.
export const PLAYGROUND_PORT = 3100;

const OFFICE_JS_TAG = /<script\b[^>]*\bsrc=["']?https:\/\/appsforoffice\.microsoft\.com\/[^>]*>/i;

/** The one change to the pane: office.js comes from the npm package, and finds the playground in Excel's place. */
const connectToPlayground = (html: string): string =>
  html.replace(OFFICE_JS_TAG, '<script src="/connect.js"></script><script src="/office-js/office.js">');

export function playgroundRoutes(dist: string): RequestListener {
  const officeJs = path.dirname(require.resolve("@microsoft/office-js/dist/office.js"));
  return routes(
    serveFolder("/addin/", path.join(dist, "addin"), (text) =>
      connectToPlayground(relocate(text, "/addin/")),
    ),
    serveFolder("/office-js/", officeJs),
    serveFolder("/", path.join(dist, "playground")),
  );
}

/** Gives the port that it took. */
export async function servePlayground(dist: string, port: number): Promise<number> {
  const server = createServer(playgroundRoutes(dist));
  await listenOnLoopback(server, port);
  return portOf(server);
}

function hasScreen(): boolean {
  const { CI, DISPLAY, WAYLAND_DISPLAY } = process.env;
  return !CI && (process.platform !== "linux" || Boolean(DISPLAY || WAYLAND_DISPLAY));
}

export async function announcePlayground(port: number, opensBrowser: boolean): Promise<void> {
  const url = `http://${LOOPBACK}:${port}/`;
  console.log(`The playground is ready at ${url}\nPress Ctrl+C to stop it.`);
  // If no browser starts, the printed address is enough.
  const ignore = (): void => undefined;
  if (opensBrowser && hasScreen()) await open(url).then((browser) => browser.on("error", ignore), ignore);
}

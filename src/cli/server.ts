import { readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { createServer, type AddressInfo, type Server } from "node:net";
import path from "node:path";
import { InvalidArgumentError, Option } from "commander";
import sirv from "sirv";
import { textTypeOf } from "./relocate";

export const LOOPBACK = "127.0.0.1";
const IN_USE = "EADDRINUSE";

/** Answers a request, or passes it on. */
export type Route = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves a folder under `prefix`. The text files at its top pass through `rewrite`, if there is one. */
export function serveFolder(prefix: string, root: string, rewrite?: (text: string) => string): Route {
  const files = sirv(root, { dev: true, etag: true });
  return (request, response, next) => {
    const pathname = request.url!.split("?")[0];
    if (!pathname.startsWith(prefix)) return next();
    const name = pathname.slice(prefix.length);
    // Office refuses icons that it may not keep. Everything else is checked anew, so that an update shows.
    response.setHeader("Cache-Control", name.endsWith(".png") ? "public, max-age=3600" : "no-cache");

    const type = textTypeOf(name);
    if (rewrite && type && /^[\w.-]+$/.test(name)) {
      const text = readIfThere(path.join(root, name));
      if (text === undefined) return next();
      response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(rewrite(text));
    } else {
      request.url = `/${name}`;
      files(request, response, next);
    }
  };
}

function readIfThere(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}

/** Gives each request to the first route that takes its path. */
export function routes(...all: Route[]): RequestListener {
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // Nothing here is fetched in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    const { url } = request;
    const attempt = (index: number): void => {
      request.url = url;
      if (index < all.length) all[index](request, response, () => attempt(index + 1));
      else
        response
          .writeHead(404, { "Content-Type": "text/plain", "Cache-Control": "no-store" })
          .end("Not found");
    };
    attempt(0);
  };
}

export const portOption = (fallback: number): Option =>
  new Option("--port <number>", "the port, or 0 for any free one")
    .env("PORT")
    .default(fallback)
    .argParser((text) => {
      if (text === "") return fallback;
      if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
      throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
    });

export const portOf = (server: Server): number => (server.address() as AddressInfo).port;

const bind = (server: Server, port: number, address: string): Promise<string | undefined> =>
  new Promise((resolve) => {
    server.once("error", (error: NodeJS.ErrnoException) => resolve(error.code));
    server.listen(port, address, () => resolve(undefined));
  });

/** `localhost` may mean the IPv6 loopback, so a program that listens only there would get our requests. */
async function isTakenOnIpv6(port: number): Promise<boolean> {
  const probe = createServer();
  const failure = await bind(probe, port, "::1");
  if (!failure) probe.close();
  return failure === IN_USE;
}

/** Listens on loopback only. Port 0 takes any free port. */
export async function listenOnLoopback(server: Server, port: number): Promise<void> {
  const failure = (await isTakenOnIpv6(port)) ? IN_USE : await bind(server, port, LOOPBACK);
  if (!failure) return;
  const reason = failure === IN_USE ? "is in use" : `cannot be used (${failure})`;
  throw new Error(`port ${port} ${reason}; choose another with --port`);
}

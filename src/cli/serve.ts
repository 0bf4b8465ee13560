import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:https";
import { tmpdir } from "node:os";
import path from "node:path";
import { BUILT_PORT, relocate } from "./relocate";
import { serveFolder, listenOnLoopback, portOf, routes } from "./server";

export interface CertificateFiles {
  cert?: string;
  key?: string;
}

export const localUrl = (port: number): string => `https://localhost:${port}/`;

/** Serves the add-in for real Excel. */
export async function serveAddIn(addIn: string, port: number, files: CertificateFiles): Promise<Server> {
  const server = createServer();
  // The port comes first: a busy one should be reported before anything asks to trust a certificate.
  await listenOnLoopback(server, port);
  try {
    await secure(server, files);
  } catch (error) {
    server.close();
    throw error;
  }
  const answer = routes(serveFolder("/", addIn, (text) => relocate(text, localUrl(portOf(server)))));
  return server.on("request", (request, response) => {
    // Excel on the web reads the functions' metadata and the shortcuts from its own origin.
    response.setHeader("Access-Control-Allow-Origin", "*");
    answer(request, response);
  });
}

async function secure(server: Server, { cert, key }: CertificateFiles): Promise<void> {
  if (cert === undefined && key === undefined) {
    const { getHttpsServerOptions } = await import("office-addin-dev-certs");
    return server.setSecureContext(await getHttpsServerOptions());
  }
  if (cert === undefined || key === undefined) throw new Error("--cert and --key must be given together");
  try {
    server.setSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
  } catch (error) {
    throw new Error(
      `cannot use ${cert} and ${key} as a PEM certificate and its key: ${(error as Error).message}`,
    );
  }
}

/** A manifest file whose URLs name `port`: the built one if it fits, or else a copy in a temporary folder. */
export function manifestFor(addIn: string, port: number): string {
  const built = path.join(addIn, "manifest.xml");
  if (port === BUILT_PORT) return built;
  const copy = path.join(mkdtempSync(path.join(tmpdir(), "cell-puzzles-")), "manifest.xml");
  writeFileSync(copy, relocate(readFileSync(built, "utf8"), localUrl(port)));
  return copy;
}

export const howToLoad = (manifest: string): string => `Manifest: ${manifest}

To load it in Excel:
  Web      Home > Add-ins > More Settings > Upload My Add-in, and choose the manifest.
  Mac      Copy it to ~/Library/Containers/com.microsoft.Excel/Data/Documents/wef, restart Excel,
           and choose it under Home > Add-ins.
  Windows  Copy it to a shared folder, add that under File > Options > Trust Center > Trust Center Settings >
           Trusted Add-in Catalogs with Show in Menu, restart Excel, then Home > Add-ins > Advanced > Shared Folder.`;

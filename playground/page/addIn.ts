import type { FunctionsMetadata } from "../host";
import { parseManifest, type Manifest } from "./manifest";
import type { Shortcut } from "./shortcuts";

/** Everything that Excel reads about an add-in before it runs any of its code. */
export interface AddIn {
  manifest: Manifest;
  functions?: { namespace: string; metadata: FunctionsMetadata };
  shortcuts: Shortcut[];
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

const downloadJson = async <Content>(url: string): Promise<Content> => (await download(url)).json();

export async function loadAddIn(manifestUrl: string, language: string): Promise<AddIn> {
  const manifest = parseManifest(await (await download(manifestUrl)).text(), language);
  const { functions, shortcutsUrl } = manifest;
  return {
    manifest,
    functions: functions && {
      namespace: functions.namespace,
      metadata: await downloadJson(functions.metadataUrl),
    },
    shortcuts: shortcutsUrl ? (await downloadJson<{ shortcuts: Shortcut[] }>(shortcutsUrl)).shortcuts : [],
  };
}

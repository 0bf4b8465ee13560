import type { FUniver } from "@univerjs/core/facade";
import { Application } from "./application";
import type { Host, HostOptions } from "./types";

export type {
  Dialog,
  FunctionsMetadata,
  Host,
  HostOptions,
  Profile,
  SavedState,
  Chart,
  Shape,
  Theme,
} from "./types";

/** Stands in for Excel over the active workbook of `univerAPI`, which must already exist. */
export function createHost(univerAPI: FUniver, options: HostOptions = {}): Host {
  const excel = new Application(univerAPI, options);
  excel.batches.faults.listen((fault) => console.error(fault));
  return excel;
}

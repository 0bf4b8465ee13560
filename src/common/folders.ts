import path from "node:path";

// Two folders below dist/, whether it is compiled by itself or bundled into the command line.
export const DIST = path.resolve(__dirname, "../..");
export const ADD_IN = path.join(DIST, "addin");

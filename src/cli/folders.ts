import path from "node:path";

// This file runs in dist/lib/cli.
export const DIST = path.resolve(__dirname, "../..");
export const ADD_IN = path.join(DIST, "addin");

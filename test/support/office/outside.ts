// The part of the kit that environment.js loads outside jest's sandbox.
export { pause } from "../../../playground/host/signal";
export { shareGlobals, startClient } from "./client";
export { openHeadless } from "./headless";
export { inspector } from "./inspector";
export { person } from "./person";

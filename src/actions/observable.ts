export { type Observable, observable } from "../engines/observable";

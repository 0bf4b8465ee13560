export { ActionButton } from "./ActionButton";
export { Choice, Toggle } from "./fields";
export { type Validity, useObservable, usePreferences, useValidity } from "./hooks";
export { Note, Row, Section, Stack } from "./layout";
export { NumberField } from "./NumberField";

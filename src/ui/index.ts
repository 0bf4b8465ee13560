// The one set of controls: the browser's own elements, styled with Fluent's tokens.
export * as icons from "./icons";
export { Button, type ButtonProps, Icon, IconButton, LinkButton } from "./controls/Button";
export { Checkbox, Segmented, Select, Slider, Switch } from "./controls/choices";
export { Disclosure } from "./controls/Disclosure";
export { Field, type FieldProps, TextArea, TextField } from "./controls/fields";
export { FilePicker } from "./controls/FilePicker";
export { Form, type Validity, useValidity } from "./controls/Form";
export { Card, Group, KeyList, Note, Row, Stack, Toolbar, VisuallyHidden } from "./controls/layout";
export { LiveRegion, Message, type MessageAction, Progress, type Tone } from "./controls/messages";
export { NumberField, ParsedField } from "./controls/NumberField";
export { TabPanel, Tabs } from "./controls/Tabs";
export { type Job, useJob } from "./useJob";
export { useObservable } from "./useObservable";

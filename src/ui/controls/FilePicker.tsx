import {
  type ClipboardEvent,
  type DragEvent,
  type ReactElement,
  type ReactNode,
  useRef,
  useState,
} from "react";
import { folder } from "../icons";
import { Button } from "./Button";
import { Row } from "./layout";
import "./fields.css";

interface Props {
  /** The button's. */
  readonly label: string;
  /** Never called with none. */
  onFiles(files: File[]): void;
  /** Narrows the system's dialog only: anything can be dropped or pasted. */
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly icon?: string;
  /** Beside the button, such as "or drop it here". With it or `children`, the picker is drawn as an area. */
  readonly hint?: string;
  /** Above the button, such as a box for text. */
  readonly children?: ReactNode;
  /** Buttons before its own, for what `children` holds. */
  readonly action?: ReactNode;
}

/** A button that chooses files. It also takes those that are dropped on it, or pasted while the focus is inside it. */
export function FilePicker({
  label,
  onFiles,
  accept,
  multiple,
  icon = folder,
  hint,
  children,
  action,
}: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null): void => {
    if (files?.length) onFiles([...files].slice(0, multiple ? undefined : 1));
  };
  const onDragOver = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  };
  const onDrop = (event: DragEvent): void => {
    setOver(false);
    if (event.dataTransfer.files.length > 0) event.preventDefault();
    take(event.dataTransfer.files);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const { files, types } = event.clipboardData;
    // Cells copied from Excel come as text and as a picture, and a box for text wants the text.
    if (files.length === 0 || (types.includes("text/plain") && event.target instanceof HTMLTextAreaElement))
      return;
    event.preventDefault();
    take(files);
  };
  const isArea = Boolean(hint ?? children);
  return (
    <div
      className="ui-file-picker"
      data-area={isArea ? "" : undefined}
      data-over={isOver ? "" : undefined}
      // A click anywhere in the area readies it for a paste.
      tabIndex={isArea ? -1 : undefined}
      onDragLeave={() => setOver(false)}
      {...{ onDragOver, onDrop, onPaste }}
    >
      {children}
      <Row>
        {action}
        <Button icon={action ? undefined : icon} onClick={() => input.current?.click()}>
          {label}
        </Button>
        {hint && <small>{hint}</small>}
      </Row>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          take(target.files);
          // So that the same file can be chosen again once it is mended.
          target.value = "";
        }}
      />
    </div>
  );
}

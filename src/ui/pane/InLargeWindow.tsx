import type { ReactElement } from "react";
import { words } from "../../excel/actions/officeLanguage";
import { Button, Icon } from "../controls/Button";
import { Note } from "../controls/layout";
import { open } from "../icons";
import "./pane.css";

/** Where the board was, while its game is in the larger window. */
export function InLargeWindow({ onClose }: { onClose(): void }): ReactElement {
  const text = words().pane.largeWindow;
  return (
    <div className="pane-away">
      <Icon path={open} size={32} />
      <Note>{text.playing}</Note>
      <Button onClick={onClose}>{text.close}</Button>
    </div>
  );
}

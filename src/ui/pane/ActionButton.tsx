import { type MouseEvent, type ReactElement, useState } from "react";
import { forPurpose } from "../../excel/actions/activity";
import { Button, type ButtonProps } from "../controls/Button";

/** Runs an action, and ignores further presses until it ends. The pane shows its progress and its outcome under it. */
export function ActionButton({
  run,
  disabled,
  ...rest
}: Omit<ButtonProps, "onClick"> & { run(): Promise<unknown> }): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const press = ({ currentTarget }: MouseEvent<HTMLElement>): void => {
    setBusy(true);
    void forPurpose(currentTarget.textContent ?? undefined, run).finally(() => setBusy(false));
  };
  return <Button {...rest} disabled={disabled || isBusy} onClick={press} />;
}

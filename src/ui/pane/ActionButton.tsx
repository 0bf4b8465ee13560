import { Button } from "@fluentui/react-components";
import { type MouseEvent, type ReactElement, type ReactNode, useState } from "react";
import { forPurpose } from "../../excel/actions/activity";

interface Props {
  run(): Promise<unknown>;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

/** Runs an action, and ignores further presses until it ends. `Status` shows its progress and its outcome. */
export function ActionButton({ run, primary, disabled, children }: Props): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const press = ({ currentTarget }: MouseEvent<HTMLElement>): void => {
    setBusy(true);
    void forPurpose(currentTarget.textContent ?? undefined, run).finally(() => setBusy(false));
  };
  return (
    <Button
      appearance={primary ? "primary" : "secondary"}
      disabledFocusable={disabled || isBusy}
      onClick={press}
    >
      {children}
    </Button>
  );
}

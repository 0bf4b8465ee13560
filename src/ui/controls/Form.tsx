import { type ReactElement, type ReactNode, createContext, useCallback, useRef, useState } from "react";

/** A group of fields that one action uses. While any holds unusable text, nothing acts on the value before it. */
export interface Validity {
  readonly isInvalid: boolean;
  /** Counts a field as invalid, for the reason given, until the function that it gives is called. */
  readonly flag: (fault: string) => () => void;
  /** What Enter does in one of the fields. */
  readonly submit: () => void;
}

/** `act` is the group's action. In the pane, pass the `preferences` that the fields set, so that the ribbon refuses too. */
export function useValidity(
  act: () => unknown,
  preferences?: { dispute(fault: string): () => void },
): Validity {
  const [invalidFields, setInvalidFields] = useState(0);
  const isActing = useRef(false);
  const flag = useCallback(
    (fault: string) => {
      setInvalidFields((count) => count + 1);
      const settle = preferences?.dispute(fault);
      return () => {
        setInvalidFields((count) => count - 1);
        settle?.();
      };
    },
    [preferences],
  );
  const submit = (): void => {
    if (invalidFields > 0 || isActing.current) return;
    isActing.current = true;
    void Promise.resolve(act()).finally(() => (isActing.current = false));
  };
  return { isInvalid: invalidFields > 0, flag, submit };
}

export const FormValidity = createContext<Validity | undefined>(undefined);

/** The fields inside it belong to `validity`. It draws nothing itself. */
export function Form(props: { readonly validity: Validity; readonly children: ReactNode }): ReactElement {
  return <FormValidity.Provider value={props.validity}>{props.children}</FormValidity.Provider>;
}

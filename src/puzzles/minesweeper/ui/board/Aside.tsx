import type { ReactElement, ReactNode } from "react";
import { createPortal } from "react-dom";

export interface AsideProps {
  /** Where the buttons and the words go, if not under the cells. */
  readonly aside?: HTMLElement | null;
}

export function Aside({ aside, children }: AsideProps & { readonly children: ReactNode }): ReactElement {
  return aside ? createPortal(children, aside) : <>{children}</>;
}

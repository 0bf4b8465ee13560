import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { chevronDown } from "../icons";
import { Icon } from "./Button";
import { Stack } from "./layout";

interface Props {
  readonly title: string;
  /** One of `icons`. */
  readonly icon?: string;
  readonly startsOpen?: boolean;
  readonly children: ReactNode;
}

/** What is one step away. Its content exists only while it is open. */
export function Disclosure({ title, icon, startsOpen = false, children }: Props): ReactElement {
  const [{ isOpen, isToggled }, setState] = useState({ isOpen: startsOpen, isToggled: false });
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOpen && isToggled) element.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen, isToggled]);
  return (
    <div ref={element} className="ui-disclosure">
      <h2>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setState({ isOpen: !isOpen, isToggled: true })}
        >
          {icon && <Icon path={icon} />}
          <span>{title}</span>
          <Icon path={chevronDown} size={16} />
        </button>
      </h2>
      {isOpen && <Stack>{children}</Stack>}
    </div>
  );
}

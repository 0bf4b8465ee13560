import { Fragment, type HTMLAttributes, type ReactElement, type ReactNode, useId } from "react";
import "../base.css";
import "./layout.css";

type BoxProps = HTMLAttributes<HTMLDivElement>;

const box = (name: string, { className, ...rest }: BoxProps): ReactElement => (
  <div className={className ? `${name} ${className}` : name} {...rest} />
);

/** One under another. */
export const Stack = (props: BoxProps): ReactElement => box("ui-stack", props);

/** Buttons or fields side by side. They share the width, and wrap where it is narrow. */
export const Row = (props: BoxProps): ReactElement => box("ui-row", props);

/** A `Stack` on a raised surface. */
export const Card = (props: BoxProps): ReactElement => box("ui-stack ui-card", props);

/** Subtle buttons in a line, each at its own width. */
export function Toolbar({ label, ...rest }: BoxProps & { readonly label: string }): ReactElement {
  return box("ui-toolbar", { role: "group", "aria-label": label, ...rest });
}

/** A `Stack` under a heading. */
export function Group({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  const id = useId();
  return (
    <div role="group" className="ui-stack ui-group" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </div>
  );
}

export function Note({ children }: { readonly children: ReactNode }): ReactElement {
  return <p className="ui-note">{children}</p>;
}

/** What each key does. */
export function KeyList({ keys }: { readonly keys: Readonly<Record<string, string>> }): ReactElement {
  return (
    <dl className="ui-keys">
      {Object.entries(keys).map(([key, does]) => (
        <Fragment key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{does}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function VisuallyHidden({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="ui-visually-hidden">{children}</div>;
}

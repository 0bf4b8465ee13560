import {
  type ButtonHTMLAttributes,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  forwardRef,
} from "react";
import "../base.css";
import "./buttons.css";

/** `path` is one of `icons`. It is decoration: the text beside it, or a label, says what it means. */
export function Icon({ path, size = 20 }: { readonly path: string; readonly size?: number }): ReactElement {
  return (
    <svg className="ui-icon" width={size} height={size} viewBox="0 0 20 20" aria-hidden>
      <path d={path} />
    </svg>
  );
}

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** The one thing that a screen is for. */
  readonly primary?: boolean;
  /** Without a border, as in a toolbar. */
  readonly subtle?: boolean;
  readonly size?: "small" | "large";
  /** One of `icons`. */
  readonly icon?: string;
  /** With it, the button is a toggle. */
  readonly pressed?: boolean;
}

/** While disabled it can still hold the focus, so that pressing it never loses the keyboard's place. */
export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { primary, subtle, size, icon, pressed, disabled, onClick, className, children, ...rest },
  ref,
) {
  return (
    <button
      ref={ref}
      type="button"
      className={className ? `ui-button ${className}` : "ui-button"}
      data-look={primary ? "primary" : subtle ? "subtle" : undefined}
      data-size={size}
      data-icon-only={children === undefined ? "" : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon path={icon} size={size === "small" ? 16 : 20} />}
      {children}
    </button>
  );
});

/** `label` is its name and its tooltip. */
export function IconButton({
  label,
  ...rest
}: Omit<ButtonProps, "children"> & { readonly icon: string; readonly label: string }): ReactElement {
  return <Button subtle aria-label={label} title={label} {...rest} />;
}

interface LinkProps extends Pick<ButtonProps, "primary" | "icon" | "size"> {
  readonly href: string;
  readonly target?: "_blank";
  onClick?(event: MouseEvent<HTMLAnchorElement>): void;
  readonly children: ReactNode;
}

/** A link that looks like a button. */
export function LinkButton({ primary, icon, size, children, ...rest }: LinkProps): ReactElement {
  return (
    <a
      className="ui-button"
      data-look={primary ? "primary" : undefined}
      data-size={size}
      rel="noopener"
      {...rest}
    >
      {icon && <Icon path={icon} />}
      {children}
    </a>
  );
}

import { type HTMLAttributes, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { dismiss, error, info, success, warning } from "../icons";
import { Button, Icon, IconButton } from "./Button";
import { controlWords } from "./words";
import "./messages.css";

export type Tone = "success" | "info" | "warning" | "error";

export interface MessageAction {
  readonly label: string;
  run(): unknown;
}

const SIGNS: Record<Tone, string> = { success, info, warning, error };

interface MessageProps extends HTMLAttributes<HTMLDivElement> {
  readonly tone?: Tone;
  /** What can be done about it, the likeliest first. */
  readonly offers?: readonly MessageAction[];
  onDismiss?(): void;
}

/** It takes its own room, and covers nothing. Put it in a `LiveRegion` to have it spoken. */
export function Message({
  tone = "info",
  offers = [],
  onDismiss,
  children,
  ...rest
}: MessageProps): ReactElement {
  return (
    <div className="ui-message" data-tone={tone} data-offers={offers.length > 0 || undefined} {...rest}>
      <Icon path={SIGNS[tone]} />
      <div className="ui-message-text">{children}</div>
      {onDismiss && (
        <IconButton size="small" icon={dismiss} label={controlWords().dismiss} onClick={onDismiss} />
      )}
      {offers.length > 0 && (
        <div className="ui-message-offers">
          {offers.map(({ label, run }) => (
            <Button key={label} size="small" onClick={() => void run()}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

interface ProgressProps {
  /** "Working…" unless given. */
  readonly label?: string;
  /** From 0 to 1, if it is known. */
  readonly value?: number;
  onCancel?(): void;
}

export function Progress({ label = controlWords().working, value, onCancel }: ProgressProps): ReactElement {
  const percent = value === undefined ? undefined : Math.floor(value * 100);
  return (
    <div className="ui-progress">
      <span>{label}</span>
      <span aria-hidden>{percent !== undefined && `${percent}%`}</span>
      <div role="progressbar" aria-label={label} aria-valuenow={percent}>
        <div style={{ width: percent === undefined ? undefined : `${percent}%` }} />
      </div>
      {onCancel && (
        <Button size="small" onClick={onCancel}>
          {controlWords().cancel}
        </Button>
      )}
    </div>
  );
}

interface LiveProps {
  /** Scrolls to it whenever it grows. */
  readonly staysInSight?: boolean;
  readonly children?: ReactNode;
}

/**
 * Screen readers speak what is put into it, so keep it in the page while it is empty; it then takes no room. To have
 * the same words spoken twice, give the child a new `key`. Inside `VisuallyHidden`, it is for speech alone.
 */
export function LiveRegion({ staysInSight, children }: LiveProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!staysInSight || !element.current) return undefined;
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      if (contentRect.height > 0) target.scrollIntoView({ block: "nearest" });
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [staysInSight]);
  return (
    <div ref={element} className="ui-live" role="status" aria-atomic={false} tabIndex={-1}>
      {children}
    </div>
  );
}

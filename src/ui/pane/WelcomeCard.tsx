import type { ReactElement, ReactNode } from "react";
import { Card, Note } from "../controls/layout";
import "./pane.css";

interface Props {
  readonly title: string;
  readonly summary: string;
  /** SVG on a square of 72. */
  readonly picture: ReactNode;
  /** Its one button. */
  readonly children: ReactNode;
}

const Picture = ({ children }: Pick<Props, "children">): ReactElement => (
  <svg className="pane-picture" viewBox="-1 -1 74 74" textAnchor="middle" aria-hidden>
    {children}
  </svg>
);

/** Where the board will be, while there is no game. */
export function EmptyState({ picture, children }: Pick<Props, "picture" | "children">): ReactElement {
  return (
    <div className="pane-empty">
      <Picture>{picture}</Picture>
      <Note>{children}</Note>
    </div>
  );
}

/** A puzzle, as a first visit shows it. */
export function WelcomeCard({ title, summary, picture, children }: Props): ReactElement {
  return (
    <Card className="pane-welcome-card">
      <Picture>{picture}</Picture>
      <h3>{title}</h3>
      <Note>{summary}</Note>
      {children}
    </Card>
  );
}

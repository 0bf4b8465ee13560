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

/** A puzzle, as a first visit shows it. */
export function WelcomeCard({ title, summary, picture, children }: Props): ReactElement {
  return (
    <Card className="pane-welcome-card">
      <svg viewBox="-1 -1 74 74" textAnchor="middle" aria-hidden>
        {picture}
      </svg>
      <h3>{title}</h3>
      <Note>{summary}</Note>
      {children}
    </Card>
  );
}

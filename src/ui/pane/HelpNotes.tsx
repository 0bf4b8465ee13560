import type { ReactElement } from "react";
import "./pane.css";

interface Props {
  readonly notes: readonly string[];
  /** Paragraphs by their headings. */
  readonly topics?: Readonly<Record<string, string>>;
}

export function HelpNotes({ notes, topics = {} }: Props): ReactElement {
  return (
    <>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {Object.entries(topics).map(([heading, told]) => (
        <div key={heading} className="pane-topic">
          <h3>{heading}</h3>
          {told}
        </div>
      ))}
    </>
  );
}

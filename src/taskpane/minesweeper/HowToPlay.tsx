import type { ReactElement } from "react";
import { words } from "../../officeLanguage";
import { Note } from "../controls";

/** For the Help tab. */
export function HowToPlay(): ReactElement {
  const { rules, controls } = words().minesweeper.help;
  return (
    <>
      {rules.map((rule) => (
        <Note key={rule}>{rule}</Note>
      ))}
      {Object.entries(controls).map(([subject, told]) => (
        <Note key={subject}>
          <b>{subject}</b>
          <br />
          {told}
        </Note>
      ))}
    </>
  );
}

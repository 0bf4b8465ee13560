import type { ReactElement } from "react";
import { words } from "../../excel/actions/officeLanguage";
import type { FORMATS } from "../../print/formats";
import { bookFormWords } from "../../print/words";
import { Note, Row, Toolbar, icons } from "..";
import { ActionButton } from "./ActionButton";

type Format = (typeof FORMATS)[number];

interface Props<Other extends Format> {
  /** Beyond a sheet and a PDF, which most people want. */
  readonly others: readonly Other[];
  readonly disabled: boolean;
  make(output: "sheet" | "pdf" | Other): Promise<unknown>;
}

export function OutputButtons<Other extends Format>({ others, disabled, make }: Props<Other>): ReactElement {
  const text = bookFormWords(words());
  return (
    <>
      <Row>
        <ActionButton primary disabled={disabled} run={() => make("sheet")}>
          {text.sheet}
        </ActionButton>
        <ActionButton disabled={disabled} run={() => make("pdf")}>
          {text.formats.pdf}
        </ActionButton>
      </Row>
      <Toolbar className="pane-commands" label={words().pane.commands}>
        {others.map((format) => (
          <ActionButton key={format} icon={icons.download} disabled={disabled} run={() => make(format)}>
            {text.formats[format]}
          </ActionButton>
        ))}
      </Toolbar>
      <Note>{text.formatsNote}</Note>
    </>
  );
}

// magic.html
import { type ReactElement, useState } from "react";
import { Button, Note, Row, Select, TextField, useObservable } from "../../../../ui";
import { PageNotice } from "../../../../ui/page/notice";
import { Columns, Panel, showBoard, showPage, wordsOfPage } from "../../../../ui/page/page";
import { SQUARE_KINDS } from "../../engine/kinds";
import { magicWords } from "../../words";
import { pageWords } from "../../words/page";
import * as square from "./square";
import { SquareGrid } from "./SquareGrid";
import { ORDERS } from "./typed";

const KINDS = [...SQUARE_KINDS, "random"] as const;
const text = pageWords(wordsOfPage);
const { pane } = magicWords(wordsOfPage);

function Building(): ReactElement {
  const [kind, setKind] = useState<(typeof KINDS)[number]>("standard");
  return (
    <Panel title={text.buildTitle}>
      <Row>
        <Select
          label={pane.kind}
          value={kind}
          options={KINDS}
          name={(each) => pane.kinds[each]}
          onChange={(next) => setKind(next)}
        />
        <Button onClick={() => (square.build(kind), showBoard())}>{text.build}</Button>
      </Row>
      <Note>{pane.kindHints[kind]}</Note>
    </Panel>
  );
}

function MagicPage(): ReactElement {
  const draft = useObservable(square.draft);
  const { rows, answer, working = [] } = draft;
  const field = (name: "sum" | "numbers", label: string, placeholder: string): ReactElement => (
    <TextField
      label={label}
      value={draft[name]}
      placeholder={placeholder}
      onChange={(value) => square.change({ [name]: value })}
      onEnter={() => square.completeDraft()}
    />
  );
  const board = (
    <>
      <SquareGrid rows={rows} answer={answer} />
      <Note>{text.howTo}</Note>
    </>
  );
  return (
    <Columns board={board}>
      <Panel isControls>
        <Row>
          <Button primary onClick={() => square.completeDraft()}>
            {pane.complete}
          </Button>
          <Button onClick={square.checkDraft}>{pane.check}</Button>
          <Button onClick={square.clear}>{text.clear}</Button>
        </Row>
        <PageNotice />
        {working.length > 0 && (
          <ol className="magic-working" aria-label={text.working}>
            {working.map((line, index) => (
              // An equation is not broken across lines.
              <li key={index}>{line.replace(/ ([=+−×÷]) /g, "\u00a0$1\u00a0")}</li>
            ))}
          </ol>
        )}
      </Panel>
      <Panel title={text.conditions}>
        <Row>
          <Select
            label={pane.size}
            value={rows.length}
            options={ORDERS}
            name={(order) => `${order}×${order}`}
            onChange={square.resize}
          />
          {field("sum", pane.statedSum, pane.optional)}
        </Row>
        {field("numbers", pane.statedNumbers, text.numbersExample)}
      </Panel>
      <Building />
    </Columns>
  );
}

showPage(text.title, <MagicPage />);

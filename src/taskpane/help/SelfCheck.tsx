import { type ReactElement, useState } from "react";
import { selfCheck } from "../../excel/selfCheck/selfCheck";
import { words } from "../../excel/actions/officeLanguage";
import type { PuzzleSelfCheck } from "../../excel/selfCheck/puzzleCheck";
import { Button, Disclosure, Note, TextArea, icons } from "../../ui";
import { ActionButton } from "../../ui/pane";
import { useCopying } from "../../ui/useCopying";

export function SelfCheck({ checks }: { readonly checks: readonly PuzzleSelfCheck[] }): ReactElement {
  const text = words().help;
  const [report, setReport] = useState<string>();
  const { copy, notice } = useCopying(report, words());
  return (
    <Disclosure title={text.selfCheckTitle}>
      <Note>{text.selfCheckNote}</Note>
      <ActionButton primary run={async () => setReport((await selfCheck(checks)).data)}>
        {text.run}
      </ActionButton>
      {report && (
        <>
          <TextArea label={text.report} monospace rows={10} value={report} />
          <Button icon={icons.copy} onClick={() => copy(report, text.copied)}>
            {text.copy}
          </Button>
          {notice}
        </>
      )}
    </Disclosure>
  );
}

import { type ReactElement, useRef, useState } from "react";
import { latestOutcome } from "../../excel/actions/activity";
import { selfCheck } from "../../excel/selfCheck/selfCheck";
import { words } from "../../excel/actions/officeLanguage";
import type { Trial } from "../../excel/selfCheck/trial";
import { Button, Disclosure, Note, TextArea, icons } from "../../ui";
import { ActionButton } from "../../ui/pane";

export function SelfCheck({ trials }: { readonly trials: readonly Trial[] }): ReactElement {
  const text = words().help;
  const [report, setReport] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);

  const copy = async (): Promise<void> => {
    box.current?.select();
    // Excel on the web may deny its frame the clipboard.
    const isCopied = await navigator.clipboard?.writeText(report ?? "").then(
      () => true,
      () => false,
    );
    latestOutcome.set({ tone: "info", code: "copy", message: isCopied ? text.copied : text.copyByHand });
  };
  return (
    <Disclosure title={text.selfCheckTitle}>
      <Note>{text.selfCheckNote}</Note>
      <ActionButton primary run={async () => setReport((await selfCheck(trials)).data)}>
        {text.run}
      </ActionButton>
      {report && (
        <>
          <TextArea ref={box} label={text.report} monospace rows={10} value={report} />
          <Button icon={icons.copy} onClick={copy}>
            {text.copy}
          </Button>
        </>
      )}
    </Disclosure>
  );
}

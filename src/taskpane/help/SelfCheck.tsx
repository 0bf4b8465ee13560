import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactElement, useRef, useState } from "react";
import { latestOutcome } from "../../excel/actions/activity";
import { selfCheck } from "../../excel/selfCheck/selfCheck";
import { words } from "../../excel/actions/officeLanguage";
import { ActionButton, Note, Section } from "../../ui/pane";
import type { Trial } from "../../excel/selfCheck/trial";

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
    <Section title={text.selfCheckTitle}>
      <Note>{text.selfCheckNote}</Note>
      <ActionButton primary run={async () => setReport((await selfCheck(trials)).data)}>
        {text.run}
      </ActionButton>
      {report && (
        <>
          <Field label={text.report}>
            <Textarea ref={box} readOnly size="small" rows={10} resize="vertical" value={report} />
          </Field>
          <Button onClick={copy}>{text.copy}</Button>
        </>
      )}
    </Section>
  );
}

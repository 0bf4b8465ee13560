import { Button, Field, Textarea, makeStyles, tokens } from "@fluentui/react-components";
import { Fragment, type ReactElement, useRef, useState } from "react";
import { latestOutcome } from "../../actions/activity";
import { selfCheck } from "../../actions/selfCheck/selfCheck";
import { words } from "../../officeLanguage";
import { ActionButton, Note, Stack } from "../controls";
import { HowToPlay } from "../minesweeper/HowToPlay";

const useStyles = makeStyles({
  title: { margin: 0, fontSize: tokens.fontSizeBase300, fontWeight: tokens.fontWeightSemibold },
  functions: {
    margin: 0,
    fontSize: tokens.fontSizeBase200,
    "& dt": { fontFamily: tokens.fontFamilyMonospace },
    "& dd": { margin: "0 0 6px", color: tokens.colorNeutralForeground2 },
  },
});

export function HelpTab(): ReactElement {
  const styles = useStyles();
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
    <Stack>
      <h2 className={styles.title}>{text.selfCheckTitle}</h2>
      <Note>{text.selfCheckNote}</Note>
      <ActionButton primary run={async () => setReport((await selfCheck()).data)}>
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
      <h2 className={styles.title}>{words().minesweeper.help.title}</h2>
      <HowToPlay />
      <h2 className={styles.title}>{text.functionsTitle}</h2>
      <dl className={styles.functions}>
        {Object.entries(text.functions).map(([formula, gives]) => (
          <Fragment key={formula}>
            <dt>=PUZZLE.{formula}</dt>
            <dd>{gives}</dd>
          </Fragment>
        ))}
      </dl>
    </Stack>
  );
}

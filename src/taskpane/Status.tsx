import { Button, ProgressBar, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type ReactElement, useEffect, useRef, useState } from "react";
import {
  type Running,
  type WayBack,
  activeSheetId,
  dropWayBack,
  forPurpose,
  latestOutcome,
  running,
  waysBack,
} from "../excel/actions/activity";
import type { Outcome } from "../excel/actions/outcome";
import { words } from "../excel/actions/officeLanguage";
import { Row, useObservable } from "../ui/pane";

// Most actions end sooner than this, and a bar that flashes by only distracts.
const SHOW_PROGRESS_AFTER_MS = 400;

const SIGNS: Record<Outcome["tone"], string> = { success: "✓", info: "i", warning: "!", error: "×" };

const useStyles = makeStyles({
  status: { flexShrink: 0, maxHeight: "var(--status-height, 50%)", overflowY: "auto" },
  box: {
    display: "grid",
    gap: "8px",
    padding: "8px 12px",
    borderTop: `1px solid ${tokens.colorNeutralStroke1}`,
    backgroundColor: tokens.colorNeutralBackground3,
  },
  line: { display: "flex", gap: "8px", alignItems: "start" },
  message: { flexGrow: 1, minWidth: 0, whiteSpace: "pre-line" },
  sign: {
    flexShrink: 0,
    boxSizing: "border-box",
    width: "20px",
    lineHeight: "18px",
    border: "1px solid currentColor",
    borderRadius: "50%",
    textAlign: "center",
    fontWeight: tokens.fontWeightBold,
  },
  success: { backgroundColor: tokens.colorStatusSuccessBackground1 },
  info: {},
  warning: { backgroundColor: tokens.colorStatusWarningBackground1 },
  error: { backgroundColor: tokens.colorStatusDangerBackground1 },
});

/** What is running and what last came of an action, whichever entrance started it. Screen readers announce it. */
export function Status(): ReactElement {
  const styles = useStyles();
  const outcome = useObservable(latestOutcome);
  const active = useObservable(activeSheetId);
  const back = useObservable(waysBack)
    .filter(({ sheetId }) => sheetId === (active ?? sheetId))
    .at(-1);
  const isOffered = back && outcome?.offers?.includes(back);
  const tasks = useObservable(running);
  const region = useRef<HTMLDivElement>(null);
  // A button here goes away once it is pressed, and the keyboard's place must not go with it.
  const keepFocus = (): void => region.current?.focus();
  return (
    <div ref={region} className={styles.status} role="status" aria-atomic={false} tabIndex={outcome ? 0 : -1}>
      {outcome && <Message key={keyOf(outcome)} outcome={outcome} onLeave={keepFocus} />}
      {back && !isOffered && <WayBackLine back={back} onLeave={keepFocus} />}
      {tasks.map((task) => (
        <Progress key={task.id} task={task} onLeave={keepFocus} />
      ))}
    </div>
  );
}

// A new element for each outcome, so that the same words twice are announced twice.
const keys = new WeakMap<object, number>();
let lastKey = 0;
function keyOf(outcome: object): number | undefined {
  if (!keys.has(outcome)) keys.set(outcome, ++lastKey);
  return keys.get(outcome);
}

function Message({ outcome, onLeave }: { outcome: Outcome<unknown>; onLeave(): void }): ReactElement {
  const styles = useStyles();
  const { tone, code, message, offers = [] } = outcome;
  const dismiss = (): void => {
    onLeave();
    latestOutcome.set(undefined);
  };
  return (
    <div className={mergeClasses(styles.box, styles[tone])} data-code={code}>
      <div className={styles.line}>
        <span className={styles.sign} aria-hidden>
          {SIGNS[tone]}
        </span>
        <span className={styles.message}>{message}</span>
        <Button
          size="small"
          appearance="subtle"
          icon={<>×</>}
          aria-label={words().pane.dismiss}
          onClick={dismiss}
        />
      </div>
      {offers.length > 0 && (
        <Row>
          {offers.map(({ label, run }, index) => (
            <Button
              key={label}
              appearance={index === 0 ? "primary" : "secondary"}
              onClick={() => {
                dismiss();
                void forPurpose(label, run);
              }}
            >
              {label}
            </Button>
          ))}
        </Row>
      )}
    </div>
  );
}

/** One line, so that it can stay beside later messages. */
function WayBackLine({ back, onLeave }: { back: WayBack; onLeave(): void }): ReactElement {
  const styles = useStyles();
  const leave = (then: () => unknown) => (): void => {
    onLeave();
    then();
  };
  return (
    <div className={styles.box}>
      <div className={styles.line}>
        <span className={styles.message}>{back.message}</span>
        <Button
          size="small"
          style={{ flexShrink: 0 }}
          onClick={leave(() => forPurpose(back.label, back.run))}
        >
          {back.label}
        </Button>
        <Button
          size="small"
          appearance="subtle"
          icon={<>×</>}
          aria-label={words().pane.dismiss}
          onClick={leave(() => dropWayBack(back))}
        />
      </div>
    </div>
  );
}

function Progress({ task, onLeave }: { task: Running; onLeave(): void }): ReactElement | null {
  const styles = useStyles();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SHOW_PROGRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow && !task.waitingForEdit) return null;

  const { pane, excel } = words();
  const doing = task.purpose ? pane.workingOn(task.purpose) : pane.working;
  const cancel = (): void => {
    onLeave();
    task.cancel();
  };
  return (
    <div className={mergeClasses(styles.box, task.waitingForEdit && styles.warning)}>
      <div className={styles.line}>
        <span className={styles.message}>{task.waitingForEdit ? excel.editing : doing}</span>
        {task.fraction !== undefined && <span aria-hidden>{Math.floor(task.fraction * 100)}%</span>}
        <Button size="small" onClick={cancel}>
          {pane.cancel}
        </Button>
      </div>
      {!task.waitingForEdit && <ProgressBar thickness="large" value={task.fraction} aria-label={doing} />}
    </div>
  );
}

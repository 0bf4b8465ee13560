import { type ReactElement, useEffect, useLayoutEffect, useState } from "react";
import { createPortal } from "react-dom";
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
import type { Offer, Outcome } from "../excel/actions/outcome";
import { words } from "../excel/actions/officeLanguage";
import { keepPlaced } from "./placement";
import { LiveRegion, Message, Progress, useObservable } from "../ui";

// Most actions end sooner than this, and a bar that flashes by only distracts.
const SHOW_PROGRESS_AFTER_MS = 400;
// A screen reader speaks only what changes in a live region that it already knows.
const REPEAT_AFTER_MOVE_MS = 150;

/** What is running and what last came of an action, whichever entrance started it. Screen readers announce it. */
export function ActivityStatus(): ReactElement {
  const outcome = useObservable(latestOutcome);
  const active = useObservable(activeSheetId);
  const back = useObservable(waysBack)
    .filter(({ sheetId }) => sheetId === (active ?? sheetId))
    .at(-1);
  const isOffered = back && outcome?.offers?.includes(back);
  const tasks = useObservable(running);
  // Where there is no room for both, its board matters more than its announcement.
  const isNewGame = outcome?.code.startsWith("new-") && !outcome.offers?.length;

  const [home] = useState(() => Object.assign(document.createElement("div"), { className: "pane-status" }));
  const [moves, setMoves] = useState(0);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    return keepPlaced(home, () => {
      clearTimeout(timer);
      timer = setTimeout(() => setMoves((count) => count + 1), REPEAT_AFTER_MOVE_MS);
    });
  }, [home]);
  useEffect(() => {
    if (outcome) home.firstElementChild?.scrollIntoView({ block: "nearest" });
    if (isNewGame) home.parentElement?.querySelector("[role=grid]")?.scrollIntoView({ block: "nearest" });
  }, [home, outcome, isNewGame, moves]);

  // A button here goes away once it is pressed, and the keyboard's place must not go with it.
  const leaving = (then: () => unknown) => (): void => {
    home.querySelector<HTMLElement>("[role=status]")?.focus({ preventScroll: true });
    then();
  };
  return createPortal(
    <LiveRegion staysInSight={(outcome !== undefined && !isNewGame) || tasks.length > 0}>
      {outcome && <Reply key={keyOf(outcome)} outcome={outcome} moves={moves} leaving={leaving} />}
      {back && !isOffered && <WayBackLine back={back} leaving={leaving} />}
      {tasks.map((task) => (
        <TaskLine key={task.id} task={task} leaving={leaving} />
      ))}
    </LiveRegion>,
    home,
  );
}

// A new element for each outcome, so that the same words twice are announced twice.
const keys = new WeakMap<object, number>();
let lastKey = 0;
function keyOf(outcome: object): number | undefined {
  if (!keys.has(outcome)) keys.set(outcome, ++lastKey);
  return keys.get(outcome);
}

interface LineProps {
  leaving(then: () => unknown): () => void;
}

function Reply({
  outcome,
  moves,
  leaving,
}: LineProps & { outcome: Outcome<unknown>; moves: number }): ReactElement {
  const { tone, code, message, offers = [] } = outcome;
  const dismiss = leaving(() => latestOutcome.set(undefined));
  const take =
    ({ label, run }: Offer) =>
    (): void => {
      dismiss();
      void forPurpose(label, run);
    };
  return (
    <Message
      tone={tone}
      data-code={code}
      offers={offers.map((offer) => ({ label: offer.label, run: take(offer) }))}
      onDismiss={dismiss}
    >
      <span key={moves}>{message}</span>
    </Message>
  );
}

/** It stays beside later messages. */
function WayBackLine({ back, leaving }: LineProps & { back: WayBack }): ReactElement {
  const offer = { label: back.label, run: leaving(() => forPurpose(back.label, back.run)) };
  return (
    <Message offers={[offer]} onDismiss={leaving(() => dropWayBack(back))}>
      {back.message}
    </Message>
  );
}

function TaskLine({ task, leaving }: LineProps & { task: Running }): ReactElement | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SHOW_PROGRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const { pane, excel } = words();
  const cancel = leaving(task.cancel);
  if (task.waitingForEdit) {
    return (
      <Message tone="warning" offers={[{ label: pane.cancel, run: cancel }]}>
        {excel.editing}
      </Message>
    );
  }
  if (!isSlow) return null;
  return (
    <Progress label={task.purpose && pane.workingOn(task.purpose)} value={task.fraction} onCancel={cancel} />
  );
}

// The Print place of any puzzle that can be marked: its own job, and a class's work, out and back.
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { latestOutcome } from "../../excel/actions/activity";
import {
  markClass,
  packEditions,
  packPreferences,
  savePack,
  takeSelectedList,
} from "../../excel/actions/classWork";
import { words } from "../../excel/actions/officeLanguage";
import { shownPlaces } from "../../excel/actions/places";
import { type PackOrder, packOrderKind } from "../../print/class/order";
import type { PackSettings } from "../../print/class/settings";
import { type Printables, printableOf, usualKind } from "../../print/printable";
import { classWords } from "../../print/words/class";
import { Form, Note, Segmented, useObservable, useValidity } from "..";
import { EditionControls } from "../print/EditionControls";
import { levelWithin } from "../print/KindFields";
import { OrderPreview } from "../print/OrderPreview";
import { PackForm, ReturnedPicker, useClassList } from "../print/PackForm";
import { usePrintables } from "../print/printables";
import { useSeeded } from "../print/useSeeded";
import { ActionButton } from "./ActionButton";
import { usePreferences } from "./usePreferences";

const PREVIEW_HEIGHT = 340;

const JOBS = ["own", "pack", "mark"] as const;

interface Props {
  /** The id of the tab's `Printable`. */
  readonly puzzle: string;
  /** What the tab itself prints, in a word. */
  readonly name: string;
  readonly children: ReactNode;
}

export function PrintJobs({ puzzle, name, children }: Props): ReactElement {
  const text = classWords(words()).form;
  const printables = usePrintables();
  const [job, setJob] = useState<(typeof JOBS)[number]>("own");
  const asked = useObservable(shownPlaces)[puzzle];
  const [lastAsked, setLastAsked] = useState(asked);
  if (asked !== lastAsked) {
    setLastAsked(asked);
    // The ribbon and a list of puzzles both ask for the tab's own job.
    if (asked?.place === "print") setJob("own");
  }
  return (
    <>
      <Segmented
        label={text.jobs.label}
        value={job}
        options={JOBS}
        name={(option) => (option === "own" ? name : text.jobs[option])}
        onChange={(next) => {
          latestOutcome.set(undefined);
          setJob(next);
        }}
      />
      {job === "own" && children}
      {job === "pack" && printables && <PackPanel printables={printables} puzzle={puzzle} />}
      {job === "mark" && (
        <>
          <Note>{text.markNote}</Note>
          <ReturnedPicker words={words()} onFiles={(files) => void markClass(files)} />
        </>
      )}
    </>
  );
}

function PackPanel({ printables, puzzle }: { printables: Printables; puzzle: string }): ReactElement {
  const text = classWords(words()).form;
  const printable = printableOf(printables, { puzzle });
  const stored = usePreferences(packPreferences);
  // The tabs share their settings, but for the kind of puzzle.
  const kind = stored.kind.puzzle === puzzle ? stored.kind : usualKind(printable);
  const settings: PackSettings = { ...stored, kind, level: levelWithin(printables, kind, stored.level) };
  const seeded = useSeeded(settings, packEditions);
  const { pupils } = useClassList();
  const order = useMemo((): PackOrder => ({ kind: "class", pack: { ...seeded, pupils } }), [seeded, pupils]);
  const orderKind = useMemo(() => packOrderKind(printables), [printables]);
  const save = (): Promise<unknown> => savePack(printables, settings);
  const validity = useValidity(save);
  const change = (change: Partial<PackSettings>): void => {
    packEditions.changed();
    if (Object.keys(change).length > 0) void packPreferences.change(change);
  };
  return (
    <Form validity={validity}>
      <PackForm words={words()} printables={[printable]} settings={settings} onChange={change}>
        <ActionButton run={takeSelectedList}>{text.useSelection}</ActionButton>
      </PackForm>
      <ActionButton primary run={save} disabled={validity.isInvalid}>
        {text.save}
      </ActionButton>
      <Note>{text.saveNote}</Note>
      <EditionControls words={words()} editions={packEditions} />
      {pupils.length > 0 && (
        <OrderPreview kind={orderKind} words={words()} order={order} height={PREVIEW_HEIGHT} />
      )}
    </Form>
  );
}

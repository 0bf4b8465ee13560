import {
  Accordion,
  AccordionHeader,
  AccordionItem,
  AccordionPanel,
  makeStyles,
  tokens,
} from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { type SectionName, askedSection } from "../../excel/actions/sections";
import { useObservable } from "./hooks";

const useStyles = makeStyles({
  stack: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "10px" },
  row: {
    display: "flex",
    flexWrap: "wrap",
    gap: "8px",
    "& > button": { flexGrow: 1, minWidth: "64px", alignSelf: "end" },
    "& > .fui-Field": { flex: "1 1 80px", minWidth: 0, alignContent: "start" },
  },
  note: {
    margin: 0,
    color: tokens.colorNeutralForeground2,
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
  },
  section: { marginBottom: "-10px", borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
  header: { "& button": { paddingLeft: 0, minHeight: "36px", fontWeight: tokens.fontWeightSemibold } },
  body: { margin: 0, padding: "2px 0 12px" },
});

interface Props {
  readonly children: ReactNode;
}

export function Stack({ children }: Props): ReactElement {
  return <div className={useStyles().stack}>{children}</div>;
}

/** Buttons or fields side by side, wrapping where the pane is narrow. */
export function Row({ children }: Props): ReactElement {
  return <div className={useStyles().row}>{children}</div>;
}

export function Note({ children }: Props): ReactElement {
  return <p className={useStyles().note}>{children}</p>;
}

interface SectionProps extends Props {
  readonly title: string;
  /** By which the ribbon can open it. */
  readonly name?: SectionName;
}

/** What is one step away from a tab's common actions. It goes at the end of the tab's `Stack`. */
export function Section({ title, name, children }: SectionProps): ReactElement {
  const styles = useStyles();
  const [isOpen, setOpen] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  const isAskedFor = useObservable(askedSection) === (name ?? null);
  if (isAskedFor && !isOpen) setOpen(true);
  useEffect(() => {
    if (!isAskedFor) return;
    element.current?.scrollIntoView();
    element.current?.querySelector("button")?.focus({ preventScroll: true });
    askedSection.set(undefined);
  }, [isAskedFor]);
  // Fluent draws the panel a render later, and a pane that the ribbon is opening has no size yet.
  const reveal = useCallback((panel: HTMLElement | null): void => {
    if (!panel) return;
    const observer = new ResizeObserver(() => {
      if (panel.offsetHeight === 0) return;
      observer.disconnect();
      element.current?.scrollIntoView({ block: "nearest" });
    });
    observer.observe(panel);
  }, []);
  return (
    <Accordion
      collapsible
      ref={element}
      openItems={isOpen ? [title] : []}
      className={styles.section}
      onToggle={(_, { openItems }) => setOpen(openItems.length > 0)}
    >
      <AccordionItem value={title}>
        <AccordionHeader as="h2" className={styles.header}>
          {title}
        </AccordionHeader>
        {/* Fluent gives a closed panel `inert`, which React 18 rejects with an error. */}
        {isOpen && (
          <AccordionPanel ref={reveal} className={styles.body} collapseMotion={null}>
            <Stack>{children}</Stack>
          </AccordionPanel>
        )}
      </AccordionItem>
    </Accordion>
  );
}

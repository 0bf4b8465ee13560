// What stands beside the board: the code, the stack and the chart.
import type { ReactElement } from "react";
import type { LessonFrame, LessonScene } from "../../common/lesson/lesson";
import type { DepthChart } from "../../common/lesson/search";
import type { LessonWords } from "../../common/words/lesson";
import { number } from "../../common/words/parts";

interface Props {
  readonly text: LessonWords;
  readonly scene: LessonScene;
  readonly frame: LessonFrame;
}

export function Code({ text, scene: { code, omitted }, frame }: Props): ReactElement {
  return (
    <figure className="lesson-code">
      <figcaption>{text.code}</figcaption>
      <ol>
        {code.map((line, index) => (
          <li
            key={index}
            aria-current={index === frame.line ? "step" : undefined}
            style={{ paddingLeft: `${1 + line.search(/\S/)}ch` }}
          >
            {omitted.includes(index) ? <del title={text.leftOut}>{line}</del> : line}
          </li>
        ))}
      </ol>
    </figure>
  );
}

const CALLS_SHOWN = 6;

export function CallStack({ text, frame: { calls, callAt } }: Omit<Props, "scene">): ReactElement {
  const depths = Array.from({ length: Math.min(calls, CALLS_SHOWN) }, (_, index) => calls - 1 - index);
  return (
    <figure className="lesson-stack">
      <figcaption>
        {text.stack} <small>{text.stackHint}</small>
      </figcaption>
      <ol>
        {depths.map((depth) => {
          const [call, doing] = callAt(depth);
          return (
            <li key={depth}>
              <code>{call}</code> <span>{doing}</span>
            </li>
          );
        })}
      </ol>
      <small>{calls > CALLS_SHOWN && text.moreCalls(calls - CALLS_SHOWN)}</small>
    </figure>
  );
}

const LEAST_COLUMNS = 32;
const LEAST_DEPTH = 8;

/** A band from the least to the greatest depth in each run of tries. */
export function DepthGraph({
  text,
  scene,
  frame,
  chart,
}: Props & { readonly chart: DepthChart }): ReactElement {
  const { lows, highs, width } = chart;
  const deepest = Math.max(0, ...highs);
  const [columns, top] = [Math.max(LEAST_COLUMNS, lows.length), Math.max(LEAST_DEPTH, deepest)];
  const upper = highs.flatMap((depth, at) => [`${at},${top - depth}`, `${at + 1},${top - depth}`]);
  const lower = lows.flatMap((depth, at) => [`${at},${top - depth}`, `${at + 1},${top - depth}`]);
  return (
    <figure className="lesson-chart">
      <figcaption>{text.chart(scene.triesName)}</figcaption>
      <small aria-hidden>
        <span>{top}</span>
        <span>0</span>
      </small>
      <svg
        role="img"
        aria-label={text.chartSummary(deepest)}
        viewBox={`0 0 ${columns} ${top}`}
        preserveAspectRatio="none"
      >
        <polygon points={[...upper, ...lower.reverse()].join(" ")} />
      </svg>
      <small aria-hidden>
        <span>0</span>
        <span>{number(width === 1 ? columns : frame.tries)}</span>
      </small>
    </figure>
  );
}

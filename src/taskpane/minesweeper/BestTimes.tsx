import type { ReactElement } from "react";
import { bestTimes } from "../../actions/minesweeper/bestTimes";
import { PRESET_NAMES } from "../../actions/minesweeper/options";
import { words } from "../../officeLanguage";
import { Note, useObservable } from "../controls";
import { Figures } from "./Figures";

export function BestTimes(): ReactElement {
  const { status, value } = useObservable(bestTimes);
  const text = words().minesweeper;
  if (status === "damaged" || status === "newer") return <Note>{text.bestTimesUnreadable}</Note>;
  const shown = (seconds?: number): string =>
    seconds === undefined ? "–" : text.seconds(seconds.toFixed(2));
  return (
    <>
      <Figures columns={2} figures={PRESET_NAMES.map((name) => [text.boards[name], shown(value?.[name])])} />
      <Note>{text.bestTimesNote}</Note>
    </>
  );
}

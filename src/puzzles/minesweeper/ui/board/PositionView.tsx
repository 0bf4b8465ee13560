import { type ReactElement, useCallback, useState } from "react";
import { normalizeText } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import type { PastedPosition } from "../../engine/files/readPosition";
import type { Tile } from "../../engine/picture";
import type { Words } from "../../../../common/words";
import type { NameCell } from "../../../../common/words/parts";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { type Advice, looksOf } from "./advice";
import { Aside, type AsideProps } from "./Aside";
import { type BoardPlacement, MinefieldGrid } from "./Field";
import { LessonView } from "./LessonView";
import { A1, namer } from "../../../../ui/cellNames";
import { Button, Stack, TextField, icons, useJob } from "../../../../ui";
import { useLesson } from "./useLesson";
import { boardWords } from "../../words";

interface Props extends AsideProps, Omit<BoardPlacement, "origin"> {
  readonly position: PastedPosition;
  onEnlarge?(position: PastedPosition): void;
}

/** A position from elsewhere, with its odds and its best move. */
export function PositionView({
  position: { view, flags, mines },
  aside,
  onEnlarge,
  ...placement
}: Props): ReactElement {
  const { words } = placement;
  const text = boardWords(words).files;
  const size = { width: view[0].length, height: view.length };
  const cells = size.width * size.height;
  const [typed, setTyped] = useState(String(mines ?? ""));
  const digits = normalizeText(typed).trim();
  const total = /^\d+$/.test(digits) && Number(digits) <= cells ? Number(digits) : undefined;
  const advise = useCallback(
    async (watcher: JobWatcher): Promise<Advice> => {
      if (total === undefined) return {};
      const odds = await compute(watcher, "minesweeper.odds", view, total);
      return { odds, hint: await compute(watcher, "minesweeper.hint", view, total) };
    },
    [view, total],
  );
  const settled = useJob(advise);
  const advice = settled.result ?? {};
  const { lesson, highlights, onPoint } = useLesson(advice, size, { words, origin: A1 });

  const tiles = [...view.join("")].map((sign): Tile => (sign === "#" ? "covered" : Number(sign)));
  for (const cell of flags) tiles[cell] = "flag";
  const remark =
    total === undefined
      ? digits === ""
        ? text.needsTotal
        : text.badTotal(cells)
      : settled.error !== undefined && explain(settled.error, total, namer(size, A1), words);
  return (
    <Stack className="mines-board">
      <Aside aside={aside}>
        <TextField label={text.total} inputMode="numeric" value={typed} onChange={setTyped} />
      </Aside>
      {onEnlarge && (
        <Button icon={icons.expand} onClick={() => onEnlarge({ view, flags, mines: total })}>
          {words.pane.largeWindow.open}
        </Button>
      )}
      <MinefieldGrid
        {...placement}
        origin={A1}
        size={size}
        looks={looksOf(tiles, highlights, advice.odds)}
        focal={advice.hint?.cell}
      />
      <Aside aside={aside}>
        <LessonView words={words} lesson={lesson} odds={advice.odds} remark={remark} onPoint={onPoint} />
      </Aside>
    </Stack>
  );
}

function explain(error: unknown, total: number, nameCell: NameCell, words: Words): string {
  const text = boardWords(words).files;
  if (!(error instanceof PuzzleError)) return text.failed;
  if (error.code === "no-solution") return text.onlyMines;
  return error.cells ? text.tooFewNeighbours(nameCell(error.cells[0])) : text.nothingFits(total);
}

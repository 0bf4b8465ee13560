import { type ReactElement, useCallback, useEffect, useMemo, useState } from "react";
import { type Game, secondsOf } from "../../engine/game";
import { tilesOf } from "../../engine/picture";
import type { RiskTaken } from "../../engine/replay";
import { timelineOf } from "../../engine/timeline";
import { chance } from "../../words/advice";
import { compute, type JobWatcher } from "../../../../common/worker/compute";
import { looksOf } from "./advice";
import { Aside, type AsideProps } from "./Aside";
import { MinefieldGrid, type BoardPlacement } from "./Field";
import { namer } from "../../../../ui/cellNames";
import "./replay.css";
import type { Emphasis } from "./TileRow";
import { Button, IconButton, Note, Row, Slider, Stack, icons, useJob } from "../../../../ui";
import { boardWords } from "../../words";

const LONGEST_WAIT_MS = 1000;

/** A finished game, move by move, with each risk that was taken. */
export function Replay({
  game,
  aside,
  ...setting
}: BoardPlacement & AsideProps & { readonly game: Game }): ReactElement {
  const { words, origin } = setting;
  const text = boardWords(words).replay;
  const { played, stateAfter } = useMemo(() => timelineOf(game), [game]);
  const judged = useJob(
    useCallback((watcher: JobWatcher) => compute(watcher, "minesweeper.risksTaken", game), [game]),
  );
  const [chosen, setChosen] = useState(Infinity);
  const [isRunning, setRunning] = useState(false);
  const count = played.length;
  const shown = Math.min(chosen, count);
  const state = useMemo(() => stateAfter(shown), [stateAfter, shown]);
  const goTo = (moves: number): void => {
    setRunning(false);
    setChosen(Math.max(0, moves));
  };

  useEffect(() => {
    if (!isRunning) return undefined;
    if (shown === count) return setRunning(false);
    const wait = 1000 * (secondsOf(stateAfter(shown + 1)) - secondsOf(state));
    const timer = setTimeout(() => setChosen(shown + 1), Math.min(wait, LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [isRunning, shown, count, state, stateAfter]);

  const risks = judged.result ?? [];
  const numberOf = (risk: RiskTaken): number => played.indexOf(risk.move) + 1;
  const nameCell = namer(state, origin);
  const describe = (taken: RiskTaken): string => {
    const facts = [numberOf(taken), nameCell(taken.cell), chance(taken.risk, taken.exact, words)] as const;
    return taken.kind === "guess" ? text.guess(...facts) : text.missed(...facts, nameCell(taken.safe[0]));
  };
  const move = game.moves[played[shown - 1]];
  const cell = move && "cell" in move ? move.cell : undefined;
  const current = risks.find((risk) => numberOf(risk) === shown);
  const emphases = new Map<number, Emphasis>(current?.safe.map((safe) => [safe, "safe"]));
  if (cell !== undefined) emphases.set(cell, "played");
  if (current) emphases.set(current.cell, "guess");
  const guesses = risks.filter(({ kind }) => kind === "guess").length;
  const position = text.position(shown, count, secondsOf(state).toFixed(1));

  return (
    <Stack className="mines-board mines-replay">
      <MinefieldGrid {...setting} size={state} looks={looksOf(tilesOf(state), emphases)} focal={cell} />
      <Aside aside={aside}>
        <div className="mines-timeline">
          <Slider label={position} range={[0, count]} value={shown} onChange={goTo} />
          <div aria-hidden>
            {risks.map((risk) => (
              <span
                key={risk.move}
                data-risk={risk.kind}
                style={{ left: `${(100 * numberOf(risk)) / count}%` }}
              />
            ))}
          </div>
        </div>
        <Row>
          <IconButton icon={icons.chevronLeft} label={text.previous} onClick={() => goTo(shown - 1)} />
          <Button
            icon={isRunning ? icons.pause : icons.play}
            onClick={() => {
              if (shown === count) setChosen(0);
              setRunning(!isRunning);
            }}
          >
            {isRunning ? text.stop : text.play}
          </Button>
          <IconButton icon={icons.chevronRight} label={text.next} onClick={() => goTo(shown + 1)} />
        </Row>
        <Note>
          {judged.isRunning && text.judging}
          {judged.error !== undefined && text.notJudged}
          {judged.result && (risks.length === 0 ? text.noRisk : text.risks(guesses, risks.length - guesses))}
        </Note>
        {risks.length > 0 && (
          <div className="mines-risks">
            {risks.map((risk) => (
              <Button
                subtle
                key={risk.move}
                aria-current={risk === current}
                onClick={() => goTo(numberOf(risk))}
              >
                <span aria-hidden data-risk={risk.kind} /> {describe(risk)}
              </Button>
            ))}
          </div>
        )}
      </Aside>
    </Stack>
  );
}

import type { ReactElement } from "react";
import { type GameState, scoreOf } from "../../engine/game";
import { statusOf } from "../../engine/rules";
import type { Words } from "../../../../common/words";
import { boardWords } from "../../words";
import { Button, Row, icons } from "../../../../ui";
import "./lesson.css";

export interface ToolHandlers {
  onHint(): void;
  onOdds(on: boolean): void;
  onTakeBack(): void;
  onRetry(): void;
}

interface Props extends ToolHandlers {
  readonly state: GameState;
  readonly showsOdds: boolean;
  /** Whether a message has that button already. */
  readonly isTakeBackOffered?: boolean;
  readonly words: Words;
}

/** Help during a game, and what to do next after it. */
export function GameTools({ state, showsOdds, words, isTakeBackOffered, ...handlers }: Props): ReactElement {
  const text = boardWords(words);
  const status = statusOf(state);
  const score = scoreOf(state);
  const isPlaying = status === "playing" && !state.paused;
  return (
    <Row>
      {!score && (
        <>
          <Button icon={icons.hint} disabled={!isPlaying} onClick={handlers.onHint}>
            {text.hint}
          </Button>
          <Button icon={icons.odds} pressed={showsOdds} onClick={() => handlers.onOdds(!showsOdds)}>
            {text.odds}
          </Button>
        </>
      )}
      {status === "lost" && !isTakeBackOffered && (
        <Button icon={icons.undo} onClick={handlers.onTakeBack}>
          {text.takeBack}
        </Button>
      )}
      {score && (
        <Button icon={icons.restart} onClick={handlers.onRetry}>
          {text.retry}
        </Button>
      )}
    </Row>
  );
}

export function GameResult({ state, words }: Pick<Props, "state" | "words">): ReactElement {
  const text = boardWords(words);
  const score = scoreOf(state);
  return (
    <p className="mines-headline" aria-live="polite">
      {score && (statusOf(state) === "won" ? text.won(score) : text.lost)}
    </p>
  );
}

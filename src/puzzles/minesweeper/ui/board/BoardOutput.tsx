import { type ReactElement, useMemo } from "react";
import { saveFile } from "../../../../common/device/saveFile";
import { writeBoardLink } from "../../engine/files/link";
import { writeMbf } from "../../engine/files/mbf";
import { type Game, type GameState, scoreOf, stateOf } from "../../engine/game";
import { boardOfGame, type KnownBoard, rowsOf } from "../../engine/knownBoard";
import type { Words } from "../../../../common/words";
import { useCopying } from "../../../../ui/useCopying";
import { Button, Note, Row, Stack } from "../../../../ui";
import { ShareLink } from "../../../../ui/game/ShareLink";
import { gameWords } from "../../../../ui/game/words";
import { isOver, statusOf } from "../../engine/rules";
import { boardWords } from "../../words";
import { nameOfBoard } from "../../words/statistics";

interface Props {
  readonly game: Game | undefined;
  /** Where `game` stands, which spares replaying it. */
  readonly state?: GameState;
  /** Where the game began, if its mines were laid beforehand. */
  readonly safeStart?: number;
  /** The date whose board it is. */
  readonly daily?: string;
  readonly words: Words;
}

interface CopyProps extends Props {
  /** The mines are about to be shown, which is help if the game is under way. A link does not show them. */
  onReveal(): void;
}

function useBoard({ game, state: known }: Props): { board?: KnownBoard; state?: GameState } {
  const board = useMemo(() => game && boardOfGame(game), [game]);
  const state = useMemo(() => known ?? (game && stateOf(game)), [game, known]);
  return { board, state };
}

/** Copies a link to a game's board, and after a win the time with it. There is none until the mines are laid. */
export function ShareBoard(props: Props): ReactElement | null {
  const { safeStart, daily, words } = props;
  const { board, state } = useBoard(props);
  if (!board || !state) return null;
  const link = writeBoardLink(location.href, { ...board, start: safeStart ?? board.start });
  const score = statusOf(state) === "won" && scoreOf(state);
  const name = [nameOfBoard({ ...board, daily: false }, words), daily].filter(Boolean).join(" · ");
  const finish = score
    ? `${name}\n${gameWords(words).wonIn(score.seconds.toFixed(2), state.assisted)}`
    : undefined;
  return <ShareLink words={words} link={link} finish={finish} />;
}

/** Copies a game's board as rows, or saves it as MBF. */
export function BoardCopies({ onReveal, ...props }: CopyProps): ReactElement {
  const { words } = props;
  const text = boardWords(words).files;
  const { board, state } = useBoard(props);
  const { copy, offer, notice } = useCopying(board?.minefield, words);
  if (!board || !state) return <Note>{text.noMinesYet}</Note>;

  const copyRows = (): void => copy(rowsOf(board).join("\n"), text.copied);
  const save = (): void => {
    const bytes = writeMbf(rowsOf(board));
    saveFile({ name: `${board.width}x${board.height}-${board.mines}.mbf`, bytes });
    // Desktop Excel's pane can drop a download without a word.
    offer(Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(" "), text.saveNote);
  };
  const button = (label: string, give: () => void): ReactElement => (
    <Button onClick={() => (onReveal(), give())}>{label}</Button>
  );
  return (
    <Stack>
      <Row>
        {button(text.copy, copyRows)}
        {button(text.save, save)}
      </Row>
      {!isOver(state) && !state.assisted && <Note>{gameWords(words).revealIsHelp}</Note>}
      {notice}
    </Stack>
  );
}

export function BoardOutput(props: CopyProps): ReactElement {
  return (
    <Stack>
      <ShareBoard {...props} />
      <BoardCopies {...props} />
    </Stack>
  );
}

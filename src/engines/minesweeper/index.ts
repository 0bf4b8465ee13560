export { PuzzleError, type PuzzleErrorCode } from "../errors";
export type { Coordinates } from "./board";
export { generateNoGuess, type NoGuessOptions } from "./generate/noGuess";
export { bestMove } from "./guess/bestMove";
export { analyze } from "./survey";
export { apply, scoreOf, secondsOf, start, stateOf } from "./game";
export type { Game, GameState, Move, Score } from "./game";
export { tilesOf, type Tile } from "./picture";
export { minesLeft, statusOf, type Status } from "./rules";

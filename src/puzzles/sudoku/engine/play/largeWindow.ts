import type { PositionOf } from "../../../../game/remote";
import type { GameState } from "./game";

export const positionOf: PositionOf<GameState> = ({ id, state: { position } }) =>
  JSON.stringify([
    id,
    position.entries.map(({ digit, marks }) => [digit, marks]),
    position.ruledOut,
    position.corners ?? [],
    position.colours ?? [],
  ]);

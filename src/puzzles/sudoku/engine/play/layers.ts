// Which cells a hint colours, on a board or on a sheet.
import type { Shape } from "../shape";
import type { Mark } from "../tutor/step";
import type { ShownHint } from "./runner";

export type Layer = "region" | "pattern" | "elimination" | "placement";

export const LAYER_COLOURS: Readonly<Record<Layer, string>> = {
  region: "#fff4c2",
  pattern: "#c7e2ff",
  elimination: "#ffd2d2",
  placement: "#b5ebb5",
};

/** From the lowest layer to the highest. Before the reasoning is told, only where to look. */
export function layersOf(
  { units }: Shape,
  { advice, stage }: Pick<ShownHint, "advice" | "stage">,
): [Layer, number[]][] {
  if (advice.kind !== "step") return [["elimination", [...advice.cells]]];
  const { step } = advice;
  const cellsOf = (marks: Mark[]): number[] => marks.map(({ cell }) => cell);
  const within = (some: number[]): number[] => [
    ...some.flatMap((unit) => units[unit]),
    ...(step.focus.cage ?? []),
  ];
  if (stage !== "reason") return [["region", step.focus.cage ?? within(step.focus.units)]];
  return [
    ["region", within(step.units)],
    ["pattern", [...step.cells, ...cellsOf(step.candidates)]],
    ["elimination", cellsOf(step.eliminations)],
    ["placement", cellsOf(step.placements)],
  ];
}

import { flag, type Flag, type RuleKind } from "../ruleKind";

/** Cells at the same place in their boxes differ. In a jigsaw, the place is counted in reading order. */
export const disjointGroups: RuleKind<Flag<"disjoint-groups">> = {
  ...flag("disjoint-groups"),
  constraints(_, { size, regions }) {
    const groups = Array.from({ length: size }, (): number[] => []);
    const met = new Uint8Array(size);
    for (let cell = 0; cell < size * size; cell++) groups[met[regions[cell]]++]?.push(cell);
    return groups.map((cells) => ({ type: "all-different", cells, unit: "extra" }));
  },
  draw: () => [],
  preset: () => [{ kind: "disjoint-groups" }],
};

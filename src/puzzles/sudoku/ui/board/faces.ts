// What each cell of the board shows and says, as plain data.
import type { Entry } from "../../engine/entries";
import { type Layer, layersOf } from "../../engine/play/layers";
import { type PlayPosition, type Setting } from "../../engine/play/position";
import type { ShownHint } from "../../engine/play/runner";
import type { Mark } from "../../engine/tutor/step";
import type { Words } from "../../../../common/words";
import type { NameCell } from "../../../../common/words/parts";
import { playWords } from "../../words";
import { cluesAt } from "../../words/clues";

/** Each has a shape as well as a colour: a ring (drawn three ways for the groups of a pattern), a stroke through, or a solid square. */
export type Role = "pattern" | `group-${number}` | "elimination" | "placement";

export interface CellFace {
  /** 0 where the cell shows its marks. */
  readonly digit: number;
  readonly isGiven: boolean;
  readonly isFaulty: boolean;
  readonly isStruck: boolean;
  readonly isForeign: boolean;
  readonly marks: readonly number[];
  /** For a step's candidates, each of which then has its digit's own place. */
  readonly roles?: readonly (Role | undefined)[];
  readonly corners: readonly number[];
  readonly colours: readonly number[];
  readonly fill?: Layer | "selected" | "same" | "peer";
  readonly label: string;
}

export interface BoardScene extends Pick<PlayPosition, "corners" | "colours"> {
  readonly setting: Setting;
  readonly entries: readonly Entry[];
  readonly words: Words;
  readonly nameCell: NameCell;
  /** With the reasoning of a step, its candidates are shown in place of the marks. */
  readonly hint?: Pick<ShownHint, "advice" | "stage">;
  /** Where the keyboard is. */
  readonly selected?: number;
  /** All the cells that are selected, where there can be several. */
  readonly picked?: readonly number[];
  /** Digits and marks of this value stand out. */
  readonly digit?: number;
  readonly conflicts?: readonly number[];
  /** Cells whose digits a check has found wrong. */
  readonly wrong?: readonly number[];
  /** Cells that hold something which the board cannot show. */
  readonly foreign?: readonly number[];
}

/** The digits that are noted in each cell, rising. */
function byCell(notes: readonly Mark[] = []): (number[] | undefined)[] {
  const cells: number[][] = [];
  for (const { cell, digit } of notes) (cells[cell] ??= []).push(digit);
  return cells.map((digits) => digits.sort((one, other) => one - other));
}

/** Those of `cells`, or of all. */
export function facesOf(scene: BoardScene, cells: readonly number[] = [...scene.entries.keys()]): CellFace[] {
  const { setting, entries, words, nameCell, hint, selected, conflicts, wrong, foreign } = scene;
  const { puzzle, shape } = setting;
  const text = playWords(words).board;
  const layers = new Map(
    hint && layersOf(shape, hint).flatMap(([layer, cells]) => cells.map((cell) => [cell, layer] as const)),
  );
  const reasoning = hint?.stage === "reason" && hint.advice.kind === "step" ? hint.advice : undefined;
  const picked = scene.picked ?? (selected === undefined ? [] : [selected]);
  const peers = new Set(picked.length === 1 ? shape.peers[picked[0]] : []);
  const [cornersOf, coloursOf] = [scene.corners, scene.colours].map(byCell);

  function roleOf(cell: number, digit: number): Role | undefined {
    if (!reasoning) return undefined;
    const isAmong = (marks: Mark[]): boolean =>
      marks.some((mark) => mark.cell === cell && mark.digit === digit);
    const { placements, eliminations, candidates, groups = [] } = reasoning.step;
    if (isAmong(placements)) return "placement";
    if (isAmong(eliminations)) return "elimination";
    const group = groups.findIndex(isAmong);
    if (group >= 0) return `group-${group}`;
    return isAmong(candidates) ? "pattern" : undefined;
  }

  function fillOf(cell: number, digit: number): CellFace["fill"] {
    const layer = layers.get(cell);
    if (hint) return layer;
    if (picked.includes(cell)) return "selected";
    if (wrong?.includes(cell)) return "elimination";
    if (digit !== 0 && digit === scene.digit) return "same";
    return peers.has(cell) ? "peer" : undefined;
  }

  return cells.map((cell) => {
    const { digit, marks: own } = entries[cell];
    const marks = digit === 0 ? (reasoning?.candidates[cell] ?? own) : [];
    const corners = (digit === 0 && !reasoning && cornersOf[cell]) || [];
    const colours = (!hint && coloursOf[cell]) || [];
    const isGiven = puzzle.givens[cell] !== 0;
    const isStruck = Boolean(wrong?.includes(cell));
    const isWrong = isStruck || (layers.has(cell) && hint?.advice.kind !== "step");
    const isInConflict = Boolean(conflicts?.includes(cell));
    const isForeign = Boolean(foreign?.includes(cell));
    const cage = shape.cages[shape.cageOf[cell]];
    const facts = [
      isForeign && text.foreign,
      digit !== 0 && (isGiven ? text.given(String(digit)) : String(digit)),
      digit === 0 && marks.length + corners.length === 0 && text.empty,
      marks.length > 0 && (reasoning ? text.candidates : text.marks)(marks.join(" ")),
      corners.length > 0 && (marks.length > 0 ? text.alsoCorners : text.corners)(corners.join(" ")),
      ...colours.map((colour) => text.colours[colour - 1]),
      isInConflict && text.conflict,
      isWrong ? text.wrong : layers.has(cell) && text.inHint,
      cage && text.cage(cage.sum, cage.cells.length),
      !shape.box && shape.regions[cell] >= 0 && text.region(shape.regions[cell] + 1),
      shape.unitsOfCell[cell].some((unit) => shape.kinds[unit] === "diagonal") && text.diagonal,
      ...cluesAt(words, shape, cell),
    ];
    return {
      digit,
      isGiven,
      isFaulty: isWrong || isInConflict,
      isStruck,
      isForeign,
      marks,
      roles: reasoning && marks.map((mark) => roleOf(cell, mark)),
      corners,
      colours,
      fill: fillOf(cell, digit),
      label: text.cell(
        nameCell(cell),
        facts.filter((fact) => typeof fact === "string"),
      ),
    };
  });
}

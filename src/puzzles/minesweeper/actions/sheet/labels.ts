// The words in row 1, and how they are known again.
import type { GameState } from "../../engine/game";
import { type Status, statusOf } from "../../engine/rules";
import { LANGUAGES } from "../../../../common/words";
import { minesweeperWords } from "../../words";

type Wording = ReturnType<typeof minesweeperWords>;
type Button = keyof Wording["buttons"];

/** What the face shows. */
export type FaceState = Status | "paused";

export const faceStateOf = (state: GameState): FaceState => (state.paused ? "paused" : statusOf(state));

const FACE_SIGNS: Record<FaceState, string> = { ready: "☺", playing: "☺", paused: "‖", won: "★", lost: "☹" };
export const WAY_BACK_SIGN = "↶";
// The note's words vary, so it is known by this. No keyboard types an en space.
export const NOTE_PREFIX = "▸\u2002";

export const clockLabel = (seconds: number): string => `◷ ${String(Math.floor(seconds)).padStart(3, "0")}`;
export const isClock = (value: unknown): boolean => /^◷ \d{3,}$/.test(String(value));

export const faceLabel = (faceState: FaceState, text: Wording): string =>
  `${FACE_SIGNS[faceState]} ${text.states[faceState]}`;
export const sideLabel = (label: string, isOn: boolean): string => `${isOn ? "◉" : "○"} ${label}`;
export const buttonLabel = (name: Button, text: Wording): string =>
  `${name === "takeBack" ? WAY_BACK_SIGN : "⚑"} ${text.buttons[name]}`;

export interface Meaning {
  readonly faceState?: FaceState;
  readonly isOn?: boolean;
  readonly button?: Button;
}

// What version 1 wrote stays known, however its words are translated later.
const RELEASED: Record<Status, string[]> = {
  ready: ["☺ Ready", "☺ 開始前"],
  playing: ["☺ Playing", "☺ プレイ中"],
  won: ["★ You won", "★ クリア"],
  lost: ["☹ Game over", "☹ 失敗"],
};
const RELEASED_SIDES = ["Open", "Flag", "開く", "旗"];

/** In every language, since a workbook travels. */
const MEANINGS = new Map<string, Meaning>();
for (const [faceState, labels] of Object.entries(RELEASED)) {
  for (const label of labels) MEANINGS.set(label, { faceState: faceState as FaceState });
}
for (const text of Object.values(LANGUAGES).map(minesweeperWords)) {
  for (const faceState of Object.keys(FACE_SIGNS) as FaceState[])
    MEANINGS.set(faceLabel(faceState, text), { faceState });
  for (const button of Object.keys(text.buttons) as Button[])
    MEANINGS.set(buttonLabel(button, text), { button });
  for (const side of [text.open, text.flag, ...RELEASED_SIDES]) {
    for (const isOn of [true, false]) MEANINGS.set(sideLabel(side, isOn), { isOn });
  }
}

/** Undefined for anything but a label of ours. */
export const meaningOf = (value: unknown): Meaning | undefined => MEANINGS.get(String(value));

// Draws one cell as a camera or a screen might give it.
import type { Random } from "../../src/common/random";
import { inked, SIDE, tonesOf } from "../../src/puzzles/sudoku/picture/cells";
import { OTHER } from "../../src/puzzles/sudoku/picture/classifier";
import { type Grey, sample } from "../../src/puzzles/sudoku/picture/image";
import { type Fonts, GLYPH_HEIGHT, GLYPH_SIDE } from "./glyphs";

export interface Example {
  ink: Float32Array;
  /** 0 for a blank, a digit, or `OTHER`. */
  label: number;
  handwritten: boolean;
}

/** Upside down, these are still digits. */
export const isReversible = (digit: number): boolean => [1, 6, 8, 9].includes(digit);

const KINDS = Object.entries({ digit: 16, blank: 4, marks: 4, hand: 3, other: 4 }).flatMap(([kind, share]) =>
  Array<string>(share).fill(kind),
);

interface Placing {
  x: number;
  y: number;
  height: number;
  /** Negative for a mirror image. */
  stretch?: number;
  angle?: number;
  slant?: number;
  opacity?: number;
}

function stamp(
  cover: Float32Array,
  glyph: Grey,
  { x, y, height, stretch = 1, angle = 0, slant = 0, opacity = 1 }: Placing,
): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) => (value * GLYPH_HEIGHT) / height);
  const reach = 0.8 * height;
  for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(SIDE, y + reach); row++) {
    for (let column = Math.max(0, Math.floor(x - reach)); column < Math.min(SIDE, x + reach); column++) {
      let sum = 0;
      for (let part = 0; part < 4; part++) {
        const right = column + 0.25 + (part & 1) / 2 - x;
        const down = row + 0.25 + (part >> 1) / 2 - y;
        const v = down * cos - right * sin;
        const u = (right * cos + down * sin + slant * v) / stretch;
        sum += sample(glyph, u + GLYPH_SIDE / 2, v + GLYPH_SIDE / 2);
      }
      cover[row * SIDE + column] = Math.max(cover[row * SIDE + column], (opacity * sum) / 4);
    }
  }
}

function paint(cover: Float32Array, opacityAt: (x: number, y: number) => number): void {
  for (let at = 0; at < cover.length; at++) {
    const opacity = opacityAt((at % SIDE) + 0.5, Math.floor(at / SIDE) + 0.5);
    if (opacity > 0) cover[at] += (1 - cover[at]) * opacity;
  }
}

const clamp = (value: number): number => Math.max(0, Math.min(1, value));

function blurred(input: Float32Array, across: number, down: number): Float32Array {
  const pass = (from: Float32Array, sigma: number): Float32Array => {
    const radius = Math.ceil(2 * sigma);
    const kernel = Array.from({ length: 2 * radius + 1 }, (_, at) =>
      Math.exp(-(((at - radius) / sigma) ** 2) / 2),
    );
    const total = kernel.reduce((a, b) => a + b);
    const to = new Float32Array(from.length);
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) {
        let sum = 0;
        for (let at = -radius; at <= radius; at++) {
          sum += kernel[at + radius] * from[y * SIDE + Math.max(0, Math.min(SIDE - 1, x + at))];
        }
        to[x * SIDE + y] = sum / total;
      }
    }
    return to;
  };
  return pass(pass(input, across), down);
}

export function drawCell(fonts: Fonts, random: Random): Example {
  const within = (low: number, high: number): number => low + (high - low) * random.fraction();
  const near = (spread: number): number => (random.fraction() - random.fraction()) * spread;
  const chance = (part: number): boolean => random.fraction() < part;
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  const anyDigit = (): number => 1 + random.below(9);

  const kind = pick(KINDS);
  const font = pick(kind === "hand" || (kind === "marks" && chance(0.3)) ? fonts.hand : fonts.print);
  const isScreen = chance(0.25);
  const height = SIDE * (chance(0.8) ? within(0.42, 0.7) : within(0.34, 0.85));
  const play = chance(0.15) ? (SIDE - height) / 2 + 1 : 3;
  const placing: Placing = {
    x: SIDE / 2 + near(play * 1.2),
    y: SIDE / 2 + near(play),
    height,
    stretch: 1 + near(0.3),
    angle: near(0.1),
    slant: chance(0.06) ? within(0.1, 0.25) : near(0.08),
  };
  let cover: Float32Array = new Float32Array(SIDE * SIDE);
  let label = 0;

  if (kind === "digit") stamp(cover, font[(label = anyDigit())], placing);
  if (kind === "hand") {
    const scrawl = { height: SIDE * within(0.45, 0.85), angle: near(0.25), slant: near(0.35) + 0.1 };
    stamp(cover, font[(label = anyDigit())], { ...placing, ...scrawl });
  }
  if (kind === "other") {
    label = OTHER;
    const digit = anyDigit();
    const turns = isReversible(digit) ? pick([1, 3]) : pick([1, 2, 2, 3]);
    if (chance(0.7)) stamp(cover, font[digit], { ...placing, angle: (turns * Math.PI) / 2 + near(0.1) });
    else if (chance(0.4)) stamp(cover, font[chance(0.2) ? 0 : 10 + random.below(font.length - 10)], placing);
    else if (chance(0.5)) {
      for (let count = 0; count < 3; count++)
        stamp(cover, pick(fonts.hand)[anyDigit()], { ...placing, angle: near(3) });
    } else paint(cover, (x, y) => clamp(height * 0.55 - Math.hypot(x - placing.x, y - placing.y)));
  }
  if (kind === "marks") {
    const mark = { height: SIDE * within(0.14, 0.27), opacity: Math.min(1, within(0.4, 1.4)) };
    const [pitch, share] = [SIDE * within(0.26, 0.32), within(0.1, 0.9)];
    const [count, y] = [1 + random.below(4), pick([SIDE / 2, SIDE / 2, 5.5, 22.5])];
    const inRow = chance(0.35);
    for (let at = 0; at < 9; at++) {
      if (inRow ? at >= count : !chance(share)) continue;
      const place = inRow
        ? { x: SIDE / 2 + (at - (count - 1) / 2) * mark.height * 0.8, y }
        : {
            x: SIDE / 2 + ((at % 3) - 1) * pitch + near(1),
            y: SIDE / 2 + (Math.floor(at / 3) - 1) * pitch + near(1),
          };
      stamp(cover, font[inRow ? anyDigit() : at + 1], { ...mark, ...place });
    }
  } else if (chance(0.04))
    stamp(cover, font[anyDigit()], { x: within(4, 7), y: within(4, 6), height: within(4, 6) });

  // The other side of the page, a speck, a shaded disc, and the lines.
  if (!isScreen && chance(0.3)) {
    const ghost = {
      x: within(4, 24),
      y: within(4, 24),
      height: within(8, 20),
      stretch: -1,
      opacity: within(0.03, 0.16),
    };
    stamp(cover, pick(pick(fonts.print)), ghost);
  }
  if (chance(0.08)) {
    const [left, top, radius] = [within(3, 25), within(3, 25), within(0.6, 1.7)];
    paint(cover, (x, y) => 0.8 * clamp(radius - Math.hypot(x - left, y - top)));
  }
  if (chance(0.03)) paint(cover, (x, y) => 0.2 * clamp(12.5 - Math.hypot(x - SIDE / 2, y - SIDE / 2)));
  for (let side = 0; side < 4; side++) {
    if (chance(0.08)) continue;
    const [offset, slope] = [near(chance(0.1) ? 5 : 1.8), near(0.05)];
    const [half, opacity] = chance(0.35)
      ? [within(0.7, 2), within(0.7, 1)]
      : [within(0.2, 0.8), within(0.2, 1)];
    paint(cover, (x, y) => {
      const inward = side === 0 ? x : side === 1 ? y : side === 2 ? SIDE - x : SIDE - y;
      return (
        opacity * clamp(half + 0.5 - Math.abs(inward - offset - slope * ((side % 2 ? x : y) - SIDE / 2)))
      );
    });
  }

  const mostBlur =
    kind === "hand" ? 1.15 : kind === "marks" ? 1.2 : label ? (label === OTHER ? 0.115 : 0.14) * height : 2.4;
  const sigma = isScreen ? within(0.2, 0.7) : within(0.3, mostBlur);
  cover = blurred(cover, sigma * (1 + near(0.4)), sigma * (1 + near(0.4)));
  if (!isScreen && chance(0.3)) {
    const [soft, amount] = [blurred(cover, 2, 2), within(0.3, 1.2)];
    cover = cover.map((value, at) => value + amount * (value - soft[at]));
  }

  // Light, a shadow's edge or a fold, and grain. `full` is about how dark a digit is after this much blur.
  const depth = within(0.3, 0.85);
  const full = depth * Math.min(1, within(0.9, 1.6) / sigma);
  const fade = label === 0 || chance(0.8) ? 1 : within(0.3, 1);
  const [slopeX, slopeY] = isScreen ? [0, 0] : [near(0.01 * full), near(0.01 * full)];
  const [angle, shift, soft, isFold] = [within(0, 7), near(12), within(1, 5), chance(0.5)];
  const [cos, sin, shade] = [
    Math.cos(angle),
    Math.sin(angle),
    !isScreen && chance(0.15) ? near(0.5 * full) : 0,
  ];
  const grain = within(0.4, 1.4);
  const noise = blurred(
    cover.map(() => random.fraction() - 0.5),
    grain,
    grain,
  );
  const noisiness = (isScreen ? 0.04 : 0.65) * random.fraction() ** 2 * full * grain * fade;
  const patch = cover.map((value, at) => {
    const [x, y] = [(at % SIDE) - SIDE / 2, Math.floor(at / SIDE) - SIDE / 2];
    const edge = (x * cos + y * sin - shift) / soft;
    const light = 1 + slopeX * x + slopeY * y - shade * (isFold ? clamp(1 - Math.abs(edge)) : clamp(edge));
    return 200 * (light * (1 - depth * fade * value) + noisiness * noise[at]);
  });
  const tones = tonesOf(patch);
  const usual = label ? (tones.dark / fade) * within(0.8, 1.4) : full * within(0.55, 1.1);
  return { ink: inked(patch, tones, true, Math.max(0.03, usual)).ink, label, handwritten: kind === "hand" };
}

// Pictures as brightness alone, at several scales. Positions are always in the pixels of the original picture.

/** Four bytes a pixel (red, green, blue, alpha), row by row, as in a canvas's `ImageData`. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Point {
  x: number;
  y: number;
}

export interface Grey {
  width: number;
  height: number;
  data: Float32Array;
  /** Pixels of the original to one of these. */
  scale: number;
}

/** Each level is half as wide as the one before. */
export type Pyramid = readonly Grey[];

/** More pixels than a square of this side read no better. */
export const USEFUL_SIDE = 2048;

export const plus = (a: Point, b: Point, times = 1): Point => ({
  x: a.x + b.x * times,
  y: a.y + b.y * times,
});
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const between = (a: Point, b: Point, part = 0.5): Point => plus(a, minus(b, a), part);
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** The value that this part of the values lie below. */
export function quantile(values: ArrayLike<number>, part: number): number {
  return new Float32Array(values).sort()[Math.floor(part * (values.length - 1))];
}

export function pyramidOf(picture: Picture): Pyramid {
  const levels = [greyOf(picture)];
  for (let last = levels[0]; Math.min(last.width, last.height) >= 64;) levels.push((last = halved(last)));
  return levels;
}

/** What is transparent counts as white paper. */
function greyOf({ width: fullWidth, height: fullHeight, data: rgba }: Picture): Grey {
  const scale = Math.ceil(Math.sqrt(fullWidth * fullHeight) / USEFUL_SIDE);
  const [width, height] = [Math.floor(fullWidth / scale), Math.floor(fullHeight / scale)];
  const data = new Float32Array(width * height);
  const weight = 1 / (16 * 255 * scale * scale);
  for (let y = 0; y < height * scale; y++) {
    let from = y * fullWidth * 4;
    for (let to = Math.floor(y / scale) * width, end = to + width; to < end; to++) {
      let sum = 0;
      for (let count = 0; count < scale; count++, from += 4) {
        sum +=
          4080 * 255 - (4080 - 4 * rgba[from] - 10 * rgba[from + 1] - 2 * rgba[from + 2]) * rgba[from + 3];
      }
      data[to] += sum * weight;
    }
  }
  return { width, height, data, scale };
}

function halved({ width: wide, height: tall, data: from, scale }: Grey): Grey {
  const [width, height] = [wide >> 1, tall >> 1];
  const data = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = 2 * y * wide; x < width; x++, at += 2) {
      data[y * width + x] = (from[at] + from[at + 1] + from[at + wide] + from[at + wide + 1]) / 4;
    }
  }
  return { width, height, data, scale: scale * 2 };
}

/** The coarsest level at which `length` still spans this many pixels. */
export function levelFor(pyramid: Pyramid, length: number, pixels: number): Grey {
  return pyramid.filter(({ scale }) => length / scale >= pixels).pop() ?? pyramid[0];
}

/** The brightness at a position, interpolated. Outside the picture it is that of the nearest edge. */
export function sample({ width, height, data, scale }: Grey, fullX: number, fullY: number): number {
  let x = fullX / scale - 0.5;
  let y = fullY / scale - 0.5;
  x = x > 0 ? (x < width - 1.001 ? x : width - 1.001) : 0;
  y = y > 0 ? (y < height - 1.001 ? y : height - 1.001) : 0;
  const left = x | 0;
  const top = y | 0;
  const at = top * width + left;
  const upper = data[at] + (data[at + 1] - data[at]) * (x - left);
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * (x - left);
  return upper + (lower - upper) * (y - top);
}

/** The mean of the square around each pixel. */
export function boxBlur(data: Float32Array, width: number, height: number, radius: number): Float32Array {
  const blurred = new Float32Array(data.length);
  const columns = new Float64Array(width);
  const weight = 1 / (2 * radius + 1) ** 2;
  const rowAt = (y: number): number => Math.max(0, Math.min(height - 1, y)) * width;
  for (let y = -radius - 1; y < radius; y++) {
    for (let x = 0, row = rowAt(y); x < width; x++) columns[x] += data[row + x];
  }
  for (let y = 0; y < height; y++) {
    const entering = rowAt(y + radius);
    const leaving = rowAt(y - radius - 1);
    for (let x = 0; x < width; x++) columns[x] += data[entering + x] - data[leaving + x];
    let sum = columns[0] * (radius + 1);
    for (let x = 0; x < radius; x++) sum += columns[Math.min(x, width - 1)];
    for (let x = 0; x < width; x++) {
      sum += columns[x + radius < width ? x + radius : width - 1] - columns[x > radius ? x - radius - 1 : 0];
      blurred[y * width + x] = sum * weight;
    }
  }
  return blurred;
}

// A small convolutional network that names what is in a cell. scripts/picture trains it.

import { SIDE } from "./cells";
import { WEIGHTS } from "./weights";

/** After 0 for a blank and the digits: a blot, a letter, a digit that is not upright. */
export const OTHER = 10;

export interface Guess {
  /** The chance of a blank, of each digit, and of `OTHER`. */
  chances: number[];
  /** The chance that it was written by hand. */
  handwritten: number;
}

interface Layer {
  kernel: number;
  pooled: boolean;
  /** For each row and column of the kernel and each input channel, a weight for each output channel. */
  weights: Float32Array;
  biases: Float32Array;
}

let layers: Layer[] | undefined;

/** Each weight is stored as one letter of this alphabet, times its output channel's scale. */
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+";

function unpack(): Layer[] {
  const values = new Int8Array(128);
  [...ALPHABET].forEach((letter, at) => (values[letter.charCodeAt(0)] = at - 31));
  return WEIGHTS.map(({ kernel, pooled, scales, biases, letters }) => ({
    kernel,
    pooled,
    weights: new Float32Array(letters.length).map(
      (_, at) => values[letters.charCodeAt(at)] * scales[at % scales.length],
    ),
    biases: Float32Array.from(biases),
  }));
}

export function classify(ink: Float32Array): Guess {
  layers ??= unpack();
  let [values, side] = [ink, SIDE];
  for (const layer of layers) {
    values = convolved(values, side, layer);
    side -= layer.kernel - 1;
    if (layer === layers[layers.length - 1]) break;
    values = rectified(values, side, layer);
    if (layer.pooled) side /= 2;
  }
  const scores = Array.from(values.subarray(0, OTHER + 1));
  const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const total = odds.reduce((a, b) => a + b);
  return { chances: odds.map((each) => each / total), handwritten: 1 / (1 + Math.exp(-values[OTHER + 1])) };
}

/** Values lie by row, column and channel. Output channels come in fours, which are summed together for speed. */
function convolved(input: Float32Array, side: number, { kernel, weights, biases }: Layer): Float32Array {
  const channels = input.length / (side * side);
  const outputs = biases.length;
  const outSide = side - kernel + 1;
  const output = new Float32Array(outSide * outSide * outputs);
  const values = new Float32Array(kernel * kernel * channels);
  const places = new Int32Array(values.length);
  for (let pixel = 0; pixel < outSide * outSide; pixel++) {
    // Most inputs are 0, and are left out.
    let count = 0;
    for (let row = 0, place = 0; row < kernel; row++) {
      const start = ((Math.floor(pixel / outSide) + row) * side + (pixel % outSide)) * channels;
      for (let at = start; at < start + kernel * channels; at++, place += outputs) {
        if (input[at] === 0) continue;
        values[count] = input[at];
        places[count++] = place;
      }
    }
    for (let channel = 0; channel < outputs; channel += 4) {
      let a = biases[channel];
      let b = biases[channel + 1];
      let c = biases[channel + 2];
      let d = biases[channel + 3];
      for (let index = 0; index < count; index++) {
        const value = values[index];
        const at = places[index] + channel;
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
      }
      const to = pixel * outputs + channel;
      output[to] = a;
      output[to + 1] = b;
      output[to + 2] = c;
      output[to + 3] = d;
    }
  }
  return output;
}

/** Negative values become 0. Pooling keeps the greatest of each 2×2. */
function rectified(
  input: Float32Array,
  side: number,
  { pooled, biases: { length: channels } }: Layer,
): Float32Array {
  const shift = pooled ? 1 : 0;
  const output = new Float32Array((side >> shift) ** 2 * channels);
  for (let y = 0, from = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      let to = ((y >> shift) * (side >> shift) + (x >> shift)) * channels;
      for (const end = to + channels; to < end; to++, from++) output[to] = Math.max(output[to], input[from]);
    }
  }
  return output;
}

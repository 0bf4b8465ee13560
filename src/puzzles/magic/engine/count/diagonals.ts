// With both diagonals fixed, the other 16 cells fall into two halves:
//
//     \ A A A /      A: rows 0 and 4, crossed by columns 1 and 3
//     B \ B / B      B: rows 1 and 3, crossed by columns 0 and 4
//     B A X A B
//     B / B \ B      If the halves use different numbers, the middle row and column are right by themselves.
//     / A A A \
//
// Each of those eight lines has one number of each diagonal and a triple of the 16 others. A set of those others is
// a 16-bit mask, and a set of triples with one sum is a 32-bit mask, as no sum has more than 32 triples.

const SUM = 65;
const LARGEST = 25;
const OTHERS = 16;
const ALL_OTHERS = 2 ** OTHERS - 1;
const MOST_TRIPLES = 32;
/** Rotation, reflection and two exchanges of rows and columns make 32 squares of one, 8 of which count as one. */
const SQUARES_FOR_EACH_FOUND = 4;

// Scratch space, by the sum of a triple. It is reused because the count comes here millions of times.
const tripleCount = new Int32Array(SUM + 1);
const triples = new Int32Array((SUM + 1) * MOST_TRIPLES);
const triplesHolding = new Int32Array((SUM + 1) * OTHERS);
/** How many ways the first half has to use each set of numbers. */
const ways = new Uint16Array(ALL_OTHERS + 1);
const firstHalves = new Int32Array(MOST_TRIPLES ** 2 * 36);
const secondHalves = new Int32Array(firstHalves.length);
const bottomLeft = new Int32Array(MOST_TRIPLES);
const bottomRight = new Int32Array(MOST_TRIPLES);
const clearOfLeft = new Int32Array(MOST_TRIPLES);

/** The places of a diagonal's two corners, then of its two inner cells. */
const SPLITS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
  [2, 3, 0, 1],
  [1, 3, 0, 2],
  [1, 2, 0, 3],
];

/** The squares, up to rotation and reflection, whose diagonals hold the centre and these two sets of four. */
export function countWithDiagonals(
  centre: number,
  first: readonly number[],
  second: readonly number[],
): number {
  listTriples([centre, ...first, ...second]);
  let count = 0;
  // Exchanging corners with inner cells is one of the symmetries, so the first diagonal needs half of the splits.
  for (const split of SPLITS.slice(0, 3)) {
    const [a, b, c, d] = split.map((place) => SUM - first[place]);
    for (const otherSplit of SPLITS) {
      const [p, q, r, s] = otherSplit.map((place) => second[place]);
      count += join(
        listHalves(firstHalves, a - p, b - q, c - r, d - s),
        listHalves(secondHalves, a - q, b - p, c - s, d - r),
      );
      count += join(
        listHalves(firstHalves, a - p, b - q, c - s, d - r),
        listHalves(secondHalves, a - q, b - p, c - r, d - s),
      );
    }
  }
  return count * SQUARES_FOR_EACH_FOUND;
}

function listTriples(taken: readonly number[]): void {
  const others: number[] = [];
  for (let number = 1; number <= LARGEST; number++) if (!taken.includes(number)) others.push(number);
  tripleCount.fill(0);
  triplesHolding.fill(0);
  for (let a = 0; a < OTHERS; a++) {
    for (let b = a + 1; b < OTHERS; b++) {
      for (let c = b + 1; c < OTHERS; c++) {
        const sum = others[a] + others[b] + others[c];
        if (sum > SUM) break;
        const index = tripleCount[sum]++;
        triples[sum * MOST_TRIPLES + index] = (1 << a) | (1 << b) | (1 << c);
        triplesHolding[sum * OTHERS + a] |= 1 << index;
        triplesHolding[sum * OTHERS + b] |= 1 << index;
        triplesHolding[sum * OTHERS + c] |= 1 << index;
      }
    }
  }
}

function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The triples of a sum that share exactly one number with `triple`, as two lines that cross must. */
function crossing(triple: number, sum: number): number {
  const a = triplesHolding[sum * OTHERS + lowestBit(triple)];
  const b = triplesHolding[sum * OTHERS + lowestBit(triple & (triple - 1))];
  const c = triplesHolding[sum * OTHERS + highestBit(triple)];
  return (a ^ b ^ c) & ~(a & b & c);
}

/** The complement of the triples of a sum that share a number with `triple`. */
function clearOf(triple: number, sum: number): number {
  return ~(
    triplesHolding[sum * OTHERS + lowestBit(triple)] |
    triplesHolding[sum * OTHERS + lowestBit(triple & (triple - 1))] |
    triplesHolding[sum * OTHERS + highestBit(triple)]
  );
}

/** Lists the numbers used by each half whose two rows and two columns have triples of these sums. */
function listHalves(halves: Int32Array, top: number, bottom: number, left: number, right: number): number {
  const bottoms = bottom * MOST_TRIPLES;
  const lefts = left * MOST_TRIPLES;
  const rights = right * MOST_TRIPLES;
  let allBottoms = 0;
  for (let index = 0; index < tripleCount[bottom]; index++) {
    bottomLeft[index] = crossing(triples[bottoms + index], left);
    bottomRight[index] = crossing(triples[bottoms + index], right);
    allBottoms |= 1 << index;
  }
  for (let index = 0; index < tripleCount[left]; index++)
    clearOfLeft[index] = clearOf(triples[lefts + index], right);

  let count = 0;
  for (let index = 0; index < tripleCount[top]; index++) {
    const topTriple = triples[top * MOST_TRIPLES + index];
    const topLeft = crossing(topTriple, left);
    const topRight = crossing(topTriple, right);
    for (let below = allBottoms & clearOf(topTriple, bottom); below !== 0; below &= below - 1) {
      const bottomIndex = lowestBit(below);
      const fitRight = topRight & bottomRight[bottomIndex];
      const rows = topTriple | triples[bottoms + bottomIndex];
      for (let fitLeft = topLeft & bottomLeft[bottomIndex]; fitLeft !== 0; fitLeft &= fitLeft - 1) {
        const leftIndex = lowestBit(fitLeft);
        const threeLines = rows | triples[lefts + leftIndex];
        for (let fit = fitRight & clearOfLeft[leftIndex]; fit !== 0; fit &= fit - 1) {
          halves[count++] = threeLines | triples[rights + lowestBit(fit)];
        }
      }
    }
  }
  return count;
}

/** The pairs of halves that use all 16 numbers between them. */
function join(firstCount: number, secondCount: number): number {
  let pairs = 0;
  for (let index = 0; index < firstCount; index++) ways[firstHalves[index]]++;
  for (let index = 0; index < secondCount; index++) pairs += ways[ALL_OTHERS ^ secondHalves[index]];
  for (let index = 0; index < firstCount; index++) ways[firstHalves[index]] = 0;
  return pairs;
}

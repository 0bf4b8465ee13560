import type { NamedTechnique } from "../../engine/tutor/techniques";

const nakedSet = (count: string): string =>
  `Find ${count} cells of one unit that have only ${count} candidates between them. Those cells need all of those digits, so remove them from the unit’s other cells.`;
const hiddenSet = (count: string): string =>
  `Find ${count} digits that fit in only ${count} cells of a unit. Those cells are all needed for them, so remove every other candidate from those cells.`;
const directSet = (count: string): string =>
  `Find ${count} digits that fit in only ${count} cells of a unit. No other digit can use those cells, and that leaves some other digit with one place in the unit. Place it.`;
const fish = (count: string): string =>
  `Follow one digit. Find ${count} rows in which it fits only within the same ${count} columns. Those rows use up the digit in those columns, so remove it from the rest of them. Rows and columns can change roles.`;
const finned = (name: string): string =>
  `Find ${name} that is spoilt only by extra candidates in one box: its fins. Either a fin is true, or the fish is. Remove the digit from the cells that the fish would clear and that also see every fin. If the fish lacks a corner beside the fin it is called sashimi, and works the same way.`;
const twoLinks = (which: string): string =>
  `Follow one digit. Find ${which}, with an end of one seeing an end of the other. Those two ends cannot both be true, so one of the far ends is. Remove the digit from cells that see both far ends.`;
const loop = (links: string): string =>
  `Follow ${links}, strong and weak in turn, until you are back at the start. In such a loop, one end of every weak link is true. Remove that digit from other cells that see both ends of a weak link.`;

/** How to find and use each technique. Two cells "see" each other when they cannot hold the same digit. */
export const sudokuLessons: Record<NamedTechnique, string> = {
  "last-value": "Find a row, column or box with only one empty cell. It takes the digit that is missing.",
  "hidden-single":
    "Pick a digit and a unit that lacks it. Rule out the cells that already see that digit. If one cell is left, place the digit there.",
  "naked-single": "Pick a cell and rule out every digit that it sees. If one candidate is left, place it.",
  "direct-pointing":
    "Find a box where a digit fits only along one line. It cannot be elsewhere on that line, and that leaves it one place in another box. Place it.",
  "direct-claiming":
    "Find a line where a digit fits only within one box or region. It cannot be elsewhere in there, and that leaves it one place on a parallel line. Place it.",
  "direct-hidden-pair": directSet("two"),
  "direct-hidden-triple": directSet("three"),
  pointing:
    "Find a box where a digit fits only along one row or column. The box will give that line its digit, so remove it from the rest of the line.",
  claiming:
    "Find a row or column where a digit fits only within one box. The line will give that box its digit, so remove it from the rest of the box.",
  "naked-pair": nakedSet("two"),
  "naked-triple": nakedSet("three"),
  "naked-quad": nakedSet("four"),
  "hidden-pair": hiddenSet("two"),
  "hidden-triple": hiddenSet("three"),
  "hidden-quad": hiddenSet("four"),
  "x-wing": fish("two"),
  swordfish: fish("three"),
  jellyfish: fish("four"),
  "finned-x-wing": finned("an X-Wing"),
  "finned-swordfish": finned("a Swordfish"),
  "finned-jellyfish": finned("a Jellyfish"),
  skyscraper: twoLinks("two parallel lines where it has two places each"),
  "two-string-kite": twoLinks("a row and a column where it has two places each"),
  "turbot-fish": twoLinks("a box and another unit where it has two places each"),
  "grouped-turbot-fish": twoLinks(
    "two units where its places fall into two ends, each a cell or a group where a line crosses a box",
  ),
  "empty-rectangle":
    "Find a box where a digit fits only on one row and one column. Then find a line outside it where the digit has two places, one of them on an arm of that cross. Either the far place is true, or the box’s digit is on the other arm. Remove the digit where those two meet.",
  "simple-colouring":
    "Follow one digit through the units where it has two places, colouring the two differently. One colour is wholly true. If two cells of a colour see each other, remove the digit from that whole colour. Otherwise remove it from cells that see both colours.",
  "remote-pair":
    "Find four or more cells with the same two candidates, each seeing the next. The digits alternate along them. Remove both digits from cells that see two of them an odd number of steps apart.",
  "xy-wing":
    "Find a cell with candidates X and Y that sees one cell with X and Z, and another with Y and Z. Whichever it takes, one of the other two is Z. Remove Z from cells that see both of them.",
  "xyz-wing":
    "Find a cell with candidates X, Y and Z that sees one cell with X and Z, and another with Y and Z. One of the three is Z. Remove Z from cells that see all three.",
  "w-wing":
    "Find two cells with the same candidates X and Y, and a unit where X has two places, one seeing each cell. They cannot both be X, so one is Y. Remove Y from cells that see both.",
  "wxyz-wing":
    "Find three cells of a unit with four candidates between them, and a cell outside it with two of those, X and Z, that sees all their Xs. Either it is Z, or the three lose X and need Z. Remove Z from cells that see every Z of the four.",
  "als-wing":
    "This is a WXYZ-Wing with four or five cells in the unit, which have one candidate more than that. A cell outside with X and Z sees all their Xs. Remove Z from cells that see every Z of the pattern.",
  "als-xz":
    "An almost locked set is some cells of a unit with one candidate more than there are cells. Find two whose Xs all see each other. One of them goes without X, and needs all its other digits. If both have Z, remove Z from cells that see all their Zs.",
  "als-xy-wing":
    "Find three almost locked sets, each with one candidate more than it has cells. The middle one competes with the first for X, and with the last for Y, so one of those two needs all its other digits. If both have Z, remove Z from cells that see all their Zs.",
  "sue-de-coq":
    "Where a line crosses a box, find two cells with four candidates, or three with five. Add a cell in the line with two of them, and a cell in the box with two others. Every digit is now needed: remove the line cell’s digits from the rest of the line, the box cell’s from the rest of the box, and any other from both. Larger groups work alike.",
  "unique-rectangle":
    "Find four cells in two rows, two columns and two boxes that share two candidates. If they held only those, the digits could swap, and the puzzle would have two solutions. Remove whatever would force that. In the simplest type, three corners have only the pair, and the fourth loses both digits.",
  "hidden-rectangle":
    "Find four cells in two rows, two columns and two boxes that share X and Y, with one corner that has nothing else. If X fits only within the rectangle in the opposite corner’s row and column, remove Y from that opposite corner.",
  "unique-loop":
    "This is a unique rectangle drawn out to six or more cells, with two in each row, column and box that it visits. They cannot all be left with the same two digits, so remove whatever would force that.",
  bug: "If every empty cell had two candidates, and every candidate two places in each unit, the puzzle could not have just one solution. So one of the extra candidates is true. With one cell of three candidates, place the digit that shows three times in its units.",
  "x-chain":
    "Follow one digit along links that are in turn strong (the only two places in a unit) and weak (two cells that see each other), starting and ending with a strong one. One of the two ends is true. Remove the digit from cells that see both.",
  "x-cycle": loop("one digit’s links"),
  "xy-chain":
    "Start at a cell with two candidates, and suppose that it is not Z. Its other digit forces another two-candidate cell, and so on, until a cell is forced to be Z. One of the two ends is Z. Remove Z from cells that see both.",
  "xy-cycle": loop("links through cells with two candidates"),
  "alternating-chain":
    "A strong link joins two candidates of which one must be true, and a weak link two that cannot both be. Follow them in turn, through cells and units, starting and ending with a strong one. One of the two ends is true. Remove any candidate that clashes with both.",
  "nice-loop": loop("links through cells and units"),
  "forcing-chain":
    "Suppose that a candidate is true, or that it is false, and follow one forced move after another. If that leads to the opposite of what you supposed, the opposite holds.",
  nishio:
    "Suppose that a digit is in a cell, and follow where that forces the same digit elsewhere. If some unit is left with no place for it, remove it from that cell.",
  "cell-forcing-chain":
    "Try each candidate of one cell in turn, and follow what it forces. Whatever follows from every one of them is true.",
  "unit-forcing-chain":
    "Try each place of a digit in one unit in turn, and follow what it forces. Whatever follows from every one of them is true.",
  "dynamic-forcing-chain":
    "Suppose that a candidate is true, and keep every candidate that falls out of play, so that the losses add up to new singles. If that ends in a contradiction, remove the candidate.",
  "dynamic-forcing-chain-plus":
    "Suppose that a candidate is true and follow the singles. When they run out, go on with pointing, claiming, pairs and X-Wings. If that ends in a contradiction, remove the candidate.",
  "nested-forcing-chain":
    "Suppose that a candidate is true and follow what it forces. When that runs out, prove further eliminations with chains of their own, inside the supposition. If that ends in a contradiction, remove the candidate.",
  "cage-remainder":
    "Find a cage with one empty cell. Take its other digits from its sum, and place what is left.",
  "cage-combinations":
    "List the sets of different digits that make a cage’s sum: two cells that make 4 can only be 1 and 3. Remove the candidates that fit no way of filling the cage.",
  "cage-digit":
    "If a digit is in every combination that a cage can still take, remove it from cells that see all its places in the cage. And if a unit can have a digit only inside one cage, drop that cage’s combinations without it.",
  "rule-of-45":
    "The digits of a row, column or box of nine add up to 45. Compare that with the cages in it, to get the sum of the cells that are left over inside, or that stick out. With one such cell, place its digit; with more, remove what cannot make the sum.",
  "rule-of-45-multiple":
    "Neighbouring rows, columns or boxes of nine add up to 45 each. Take several together, and compare their total with the cages in them, to get the sum of the few cells that are left over or stick out.",
  "common-peer":
    "With regions, diagonals or cages, a cell can see all the places that a digit has in a unit, some by one rule and some by another. Remove the digit from that cell.",
  "law-of-leftovers":
    "Draw a line across the grid, and take the regions that lie mostly on one side. The cells by which they stick out hold the same digits as the cells on that side which they miss. Remove from either group what the other cannot match, or place a digit that it owes.",
  "rule-limits":
    "Ask what a clue allows by itself, and beside the digits that it holds: the bulb of a thermometer of five cells is at most 5. Remove the rest, or place a digit if only one fits.",
  "rule-candidates":
    "Compare the candidates along a clue. One with which the other cells cannot meet the rule must go: a 3 beside a black dot needs a 6 on the other side.",
  "rule-combinations":
    "List the ways to fill a whole clue, with no digit twice in cells that see each other: an arrow of three cells in one box makes at least 6. Remove the candidates that are in none.",
  "rule-digit":
    "If a digit is in every way to fill a clue, remove it from cells that see all its places there: a renban line of five cells always has a 5.",
  "rule-places":
    "Find a digit with few places in a unit, and ask what each would rule out next to it. Where neighbours may not be consecutive and 5 is in one of two neighbours, neither can be 4 or 6.",
};

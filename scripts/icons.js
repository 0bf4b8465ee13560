// Draws assets/NAME-SIZE.png: `node scripts/icons.js`.
// Each icon is a solid mid-tone tile with a white figure, which shows on light and dark ribbons alike.
// Straight edges lie on a 16-unit grid, so they fall on whole pixels at 16, 32, 64 and 80 px.
const path = require("node:path");
const { launchChromium } = require("./chromium");

const GREEN = "#1a8a4f";
const BLUE = "#2474cf";
const SLATE = "#66788c";
const PURPLE = "#8559cf";
const YELLOW = "#ffd23f";
const WHITE = "#fff";

const rect = (x, y, width, height, fill, radius = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
const shape = (outline, fill) => `<path d="${outline}" fill="${fill}"/>`;
const line = (outline, width, colour = WHITE) =>
  `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const disc = (x, y, radius, fill) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
const tile = (colour) => rect(0, 0, 16, 16, colour, 2);

/** Nine cells, 4 units wide and 1 apart: "#" is white, "*" yellow and "." faint. */
const cells = (pattern) =>
  [...pattern]
    .map((mark, i) => {
      const fill = { "#": WHITE, "*": YELLOW, ".": "#ffffff40" }[mark];
      return rect(1 + 5 * (i % 3), 1 + 5 * Math.floor(i / 3), 4, 4, fill, 0.9);
    })
    .join("");

// Digits are strokes and not text, so that the icons do not depend on the installed fonts.
const DIGITS = {
  1: "M1.4 1.4 2.2.9v2.2",
  4: "M2.4 3.1V.9L1.1 2.5h1.8",
  7: "M1.2.9h1.6L1.8 3.1",
};
const digit = (value, cell, colour) =>
  `<g transform="translate(${1 + 5 * (cell % 3)} ${1 + 5 * Math.floor(cell / 3)})">${line(DIGITS[value], 0.6, colour)}</g>`;

const ICONS = {
  icon: (size) =>
    tile(GREEN) +
    cells("#.#.*.#.#") +
    (size > 16 ? digit(1, 0, GREEN) + digit(7, 8, GREEN) + digit(4, 6, GREEN) + disc(13, 3, 1.1, GREEN) : ""),
  // For the site as an installed app. A system may cut it to a circle, so the figure keeps clear of the edge.
  app: (size) =>
    rect(0, 0, 16, 16, GREEN) + `<g transform="translate(2.8 2.8) scale(.65)">${ICONS.icon(size)}</g>`,
  sudoku: (size) =>
    tile(BLUE) +
    cells(size > 16 ? "#########" : "##.#.#.##") +
    (size > 16 ? digit(4, 0, BLUE) + digit(1, 5, BLUE) + digit(7, 7, BLUE) : ""),
  solve: () => tile(BLUE) + shape("M9.5 2 3.8 9H7.4L6.5 14 12.2 7H8.6Z", WHITE),
  level: () =>
    tile(BLUE) +
    rect(2, 10, 3, 4, WHITE, 0.6) +
    rect(6.5, 6, 3, 8, WHITE, 0.6) +
    rect(11, 2, 3, 12, YELLOW, 0.6),
  kind: () =>
    tile(BLUE) +
    shape("M2 2h8v3H5v5H2Z", WHITE) +
    shape("M11 2h3v8H6V6h5Z", YELLOW) +
    rect(2, 11, 12, 3, WHITE),
  hint: () =>
    tile(BLUE) +
    shape("M8 2a4 4 0 0 0-2.8 6.85c.5.5.8 1.2.8 2.15h4c0-.95.3-1.65.8-2.15A4 4 0 0 0 8 2Z", YELLOW) +
    shape("M6 12h4v.5A1.5 1.5 0 0 1 8.5 14h-1A1.5 1.5 0 0 1 6 12.5Z", WHITE),
  check: () => tile(BLUE) + line("M3.8 8.4 6.7 11.3 12.2 4.9", 2),
  mine: () =>
    tile(SLATE) +
    line("M8 2.4v11.2M2.4 8h11.2M4.2 4.2l7.6 7.6M11.8 4.2l-7.6 7.6", 1.3) +
    disc(8, 8, 4, WHITE) +
    disc(6.7, 6.7, 1.1, SLATE),
  flag: () =>
    tile(SLATE) +
    shape("M6 2.2 13.4 5.5 6 8.8Z", YELLOW) +
    rect(5, 2, 1, 11, WHITE) +
    rect(3, 12, 7, 2, WHITE, 0.6),
  board: () => tile(SLATE) + cells("###..#..#"),
  mineHint: () =>
    tile(SLATE) + disc(7, 7, 4.6, WHITE) + disc(7, 7, 3.2, YELLOW) + line("M10.4 10.4 13.2 13.2", 2),
  magicCheck: () => tile(PURPLE) + line("M11.5 4.6V3.2h-7L9 8l-4.5 4.8h7v-1.4", 1.6),
  print: () =>
    tile(GREEN) +
    rect(5, 2, 6, 3, WHITE) +
    rect(2, 6, 12, 6, WHITE, 1) +
    rect(4, 9, 8, 4, GREEN) +
    rect(5, 10, 6, 4, YELLOW),
  magic: () =>
    tile(PURPLE) +
    cells(".........") +
    shape("M8 1.5C8.7 6 10 7.3 14.5 8 10 8.7 8.7 10 8 14.5 7.3 10 6 8.7 1.5 8 6 7.3 7.3 6 8 1.5Z", YELLOW),
  complete: () => tile(PURPLE) + cells("##*#*#.##"),
};

async function drawIcons() {
  const browser = await launchChromium();
  const page = await browser.newPage();
  for (const [name, draw] of Object.entries(ICONS)) {
    for (const size of { icon: [16, 32, 64, 80], app: [192, 512] }[name] ?? [16, 32, 80]) {
      await page.setContent(
        `<body style="margin:0"><svg style="display:block" width="${size}" height="${size}" viewBox="0 0 16 16">${draw(size)}</svg>`,
      );
      await page.screenshot({
        path: path.join(__dirname, `../assets/${name}-${size}.png`),
        clip: { x: 0, y: 0, width: size, height: size },
        omitBackground: true,
      });
    }
  }
  await browser.close();
}

drawIcons();

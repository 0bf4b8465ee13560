// The site's part of the webpack build: its pages, and the service worker that keeps them for use offline.
const { existsSync, readdirSync } = require("node:fs");
const CopyPlugin = require("copy-webpack-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const offlineFiles = require("./offlineFiles");
const { fromRoot } = require("./tools");

const pageOf = (id) => `./src/puzzles/${id}/ui/page/main.tsx`;
/** The puzzles that have a page of their own. */
const GAMES = readdirSync(fromRoot("src/puzzles")).filter((id) => existsSync(fromRoot(pageOf(id))));

// A development server goes without the service worker, which would fetch every file again after each change.
const siteEntries = ({ offline }) => ({
  front: "./src/site/front.ts",
  ...Object.fromEntries(GAMES.map((id) => [id, pageOf(id)])),
  lesson: "./src/site/lesson/main.tsx",
  print: "./src/site/print/main.tsx",
  ...(offline && { offline: "./src/site/offline/worker.ts" }),
});

const FRONT = { entry: "front", also: /^(site\.css|assets\/(sudoku|mine|magic)-80\.png)$/ };
// The worker's chunk for books is of no use to a game, and those for pictures are kept once one has been read.
const GAME = { template: "src/site/game.html", except: /^(files|picture.*)$/ };
// The font's slices from 100 up hold the Latin letters, the kana and the commonest kanji.
const COMMON_FONTS = /^fonts\/[\w-]+\/(unicode\.json|files\/.*-(latin|1\d\d)-\d+-normal\.woff)$/;

const HELP = { also: /^help\.css$/ };

const PAGES = {
  "index.html": { ...FRONT, template: "src/site/pages/index.html" },
  "index.ja.html": { ...FRONT, template: "src/site/pages/index.ja.html" },
  ...Object.fromEntries(GAMES.map((id) => [`${id}.html`, { ...GAME, entry: id }])),
  "lesson.html": { ...GAME, entry: "lesson" },
  "print.html": { entry: "print", template: "src/site/print/print.html", also: COMMON_FONTS },
};

const sitePlugins = ({ offline }) => [
  ...Object.entries(PAGES).map(
    ([filename, { template, entry }]) =>
      new HtmlPlugin({ filename, template, chunks: [entry], hash: true, minify: false }),
  ),
  new CopyPlugin({
    patterns: [
      { context: "src/site/pages", from: "{site.css,privacy*,support*}" },
      { from: "docs/images", to: "images" },
    ],
  }),
  offline && offlineFiles({ ...PAGES, "help.html": HELP, "help.ja.html": HELP }),
];

module.exports = { siteEntries, sitePlugins };

// The site's part of the webpack build: its pages, and the service worker that keeps them for use offline.
const { existsSync, readdirSync, readFileSync } = require("node:fs");
const CopyPlugin = require("copy-webpack-plugin");
const { buildSync } = require("esbuild");
const HtmlPlugin = require("html-webpack-plugin");
const offlineFiles = require("./offlineFiles");
const { fromRoot } = require("./tools");

const pageOf = (id) => `./src/puzzles/${id}/ui/page/main.tsx`;
/** The puzzles that have a page of their own. */
const GAMES = readdirSync(fromRoot("src/puzzles")).filter((id) => existsSync(fromRoot(pageOf(id))));

// A development server goes without the service worker, which would fetch every file again after each change.
const siteEntries = ({ offline }) => ({
  site: "./src/site/main.ts",
  ...Object.fromEntries(GAMES.map((id) => [id, pageOf(id)])),
  lesson: "./src/site/lesson/main.tsx",
  print: "./src/site/print/main.tsx",
  ...(offline && { offline: "./src/site/offline/worker.ts" }),
});

// The worker's chunk for books is of no use to a game.
const GAME = { template: "app.html", except: /^files$/ };
// The font's slices from 100 up hold the Latin letters, the kana and the commonest kanji.
const COMMON_FONTS = /^fonts\/[\w-]+\/(unicode\.json|files\/.*-(latin|1\d\d)-\d+-normal\.woff)$/;

/** Pages to read, each with a file for each language. */
const DOCUMENTS = ["pages/index", "help/help", "pages/privacy", "pages/support"].flatMap((name) => [
  `${name}.html`,
  `${name}.ja.html`,
]);

const PAGES = {
  ...Object.fromEntries(DOCUMENTS.map((template) => [template.split("/")[1], { template }])),
  ...Object.fromEntries(GAMES.map((id) => [`${id}.html`, { ...GAME, entry: id }])),
  "lesson.html": { ...GAME, entry: "lesson" },
  "print.html": { entry: "print", template: "app.html", also: COMMON_FONTS },
};

const HEAD = `<head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="theme-color" content="#107c41" />
    <link rel="icon" href="assets/icon-32.png" />
    <link rel="apple-touch-icon" href="assets/app-192.png" />
    <link rel="manifest" href="app.json" />`;

// By compilation, since eight pages need it.
const frames = new WeakMap();

function loadFrame() {
  const options = { entryPoints: [fromRoot("src/site/frame.ts")], bundle: true, format: "cjs", write: false };
  const module = {};
  new Function("module", buildSync(options).outputFiles[0].text)(module);
  return module.exports.headerAndFooterOf;
}

/** A page with what all share. One that a script draws gets its frame from site.js, once the language is known. */
function framed(filename, { template, entry }, compilation) {
  if (!frames.has(compilation)) frames.set(compilation, loadFrame());
  const source = fromRoot(`src/site/${template}`);
  compilation.fileDependencies.add(source);
  const [page, language] = filename.split(".");
  const { header = "", footer = "" } = entry
    ? {}
    : frames.get(compilation)(page, language === "ja" ? "ja" : "en");
  return readFileSync(source, "utf8")
    .replace("<head>", HEAD)
    .replace("<body>", `<body data-page="${page}">${header}`)
    .replace("</body>", `${footer}</body>`);
}

const sitePlugins = ({ offline }) => [
  ...Object.entries(PAGES).map(
    ([filename, page]) =>
      new HtmlPlugin({
        filename,
        templateContent: ({ compilation }) => framed(filename, page, compilation),
        // It cannot tell that a template has changed.
        cache: false,
        chunks: ["site", page.entry].filter(Boolean),
        chunksSortMode: "manual",
        hash: true,
        minify: false,
      }),
  ),
  new CopyPlugin({ patterns: ["src/site/pages/app.json", { from: "docs/images", to: "images" }] }),
  offline &&
    offlineFiles(PAGES, ["site.js", "site.css", "app.json", "assets/icon-32.png", "assets/icon-64.png"]),
];

module.exports = { siteEntries, sitePlugins };

const { existsSync, readdirSync } = require("node:fs");
const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const { EsbuildPlugin } = require("esbuild-loader");
const HtmlPlugin = require("html-webpack-plugin");
const { devServerForExcel } = require("./scripts/devServer");
const { webpackLicences } = require("./scripts/licences");
const { listPuzzles } = require("./scripts/listPuzzles");
const { officeFiles } = require("./scripts/officeFiles");
const { siteEntries, sitePlugins } = require("./scripts/site");

listPuzzles();

/** The name and the script of each puzzle's larger window. */
const WINDOWS = readdirSync(path.join(__dirname, "src/puzzles"))
  .map((id) => [`${id}-board`, `./src/puzzles/${id}/ui/window/board.tsx`])
  .filter(([, script]) => existsSync(path.join(__dirname, script)));

// A Mac's pane is the system's Safari, which may be years older than its Excel.
const OLDEST_BROWSERS = ["safari15", "chrome100", "firefox100"];

// Or a save would rewrite every page's script and its map. The manifest needs addin.js whole, and styles their order.
const SHARED_SCRIPTS = { type: /^javascript/, chunks: ({ name }) => name !== "addin", minChunks: 2 };

// `--env noMaps` is for the tests' builds, which nobody debugs.
module.exports = async ({ WEBPACK_SERVE: isServed, noMaps, ...env }, { mode = "production" }) => ({
  mode,
  context: __dirname,
  entry: {
    addin: "./src/addin.ts",
    message: "./src/commands/message.ts",
    ...Object.fromEntries(WINDOWS),
    ...siteEntries({ offline: !isServed }),
  },
  output: {
    path: path.join(__dirname, "dist/addin"),
    // The manifest names addin.js, so the page adds a hash to its URL instead.
    filename: "[name].js",
    chunkFilename: isServed ? "[name].js" : "[name].[contenthash:8].js",
    clean: true,
  },
  devtool: mode === "development" && !noMaps && "source-map",
  devServer: isServed && !env.playground ? await devServerForExcel(env) : undefined,
  cache: {
    type: "filesystem",
    cacheDirectory: path.join(__dirname, ".cache/webpack"),
    name: noMaps ? `${mode}-no-maps` : mode,
    // Not between two saves.
    idleTimeoutAfterLargeChanges: 60_000,
    memoryCacheUnaffected: Boolean(isServed),
    buildDependencies: { config: [__filename, path.join(__dirname, "tsconfig.json")] },
  },
  stats: { preset: "errors-warnings", timings: true },
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  module: {
    rules: [
      {
        test: /\.tsx?$/,
        loader: "ts-loader",
        // `npm run typecheck` checks the types.
        options: { transpileOnly: true, compilerOptions: { sourceMap: mode === "development" && !noMaps } },
      },
    ],
  },
  // The minifier sees the packages too, and rewrites their newer syntax.
  optimization: {
    minimizer: [new EsbuildPlugin({ target: OLDEST_BROWSERS, charset: "utf8", legalComments: "none" })],
    ...(isServed && { splitChunks: { cacheGroups: { shared: SHARED_SCRIPTS } } }),
  },
  // Or webpack minifies the pages itself, and takes the quotes off the address of office.js.
  experiments: { html: false, css: true, cacheUnaffected: Boolean(isServed) },
  // The pane's chunk is large and lazy. A test holds the entry to its budget.
  performance: false,
  plugins: [
    // With a deferred script, the first ribbon click only loads the add-in.
    new HtmlPlugin({
      template: "src/taskpane/taskpane.html",
      filename: "taskpane.html",
      chunks: ["addin"],
      scriptLoading: "blocking",
      hash: true,
      minify: false,
    }),
    new HtmlPlugin({
      template: "src/commands/message.html",
      filename: "message.html",
      chunks: ["message"],
      hash: true,
      minify: false,
    }),
    ...WINDOWS.map(
      ([name]) =>
        new HtmlPlugin({
          template: "src/ui/game/window.html",
          filename: `${name}.html`,
          chunks: [name],
          hash: true,
          minify: false,
        }),
    ),
    ...sitePlugins({ offline: !isServed }),
    mode === "production" && webpackLicences(),
    new CopyPlugin({
      patterns: [
        "manifest.xml",
        { from: "assets", to: "assets" },
        // A PDF fetches the few of these that its text needs.
        !isServed && {
          context: "node_modules/@fontsource",
          from: "noto-*/{LICENSE,unicode.json,files/*-{400,700}-normal.woff}",
          filter: (file) => !/-(japanese|devanagari|math)-/.test(file),
          to: "fonts",
        },
        ...officeFiles,
      ].filter(Boolean),
    }),
  ],
});

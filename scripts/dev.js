// `npm run dev`: the playground and the site from a development build, which reloads when a file is saved.
const { once } = require("node:events");
const { rmSync } = require("node:fs");
const { readFile } = require("node:fs/promises");
const { createServer } = require("node:net");
const path = require("node:path");
const { bundleForNode, pageOptions } = require("./build");
const { FONTS, LIVE_RELOAD } = require("./devServer");
const { command, fromRoot, installPackages } = require("./tools");

const DIST = fromRoot(".cache/dev");

// The pane and the site's pages have webpack's client. The playground's own page is not webpack's, and has this.
const RELOAD_PAGE = `<script>new WebSocket("ws://" + location.host + "/ws").onmessage = ({ data }) =>
  JSON.parse(data).type === "static-changed" && location.reload()</script>`;

const load = (source) => require(bundleForNode(source, path.join(DIST, `${path.parse(source).name}.js`)));

/** Resolves once the playground's page is built, and calls `rebuilt` after each later build. */
async function watchPage(rebuilt) {
  let built;
  const first = new Promise((resolve) => (built = resolve));
  const setup = (build) => {
    build.onLoad({ filter: /index\.html$/ }, async (file) => ({
      contents: (await readFile(file.path, "utf8")).replace("</head>", `${RELOAD_PAGE}</head>`),
      loader: "copy",
    }));
    build.onEnd(({ errors }) => {
      if (errors.length === 0) rebuilt();
      built();
    });
  };
  const options = { ...pageOptions(DIST), sourcemap: true, plugins: [{ name: "reload", setup }] };
  await (await require("esbuild").context(options)).watch();
  await first;
}

/** webpack's client misses a change to a page's HTML, or to a file that is only copied, such as the manifest. */
function watchOtherFiles(compiler, changed) {
  compiler.hooks.done.tap("watchOtherFiles", () => {
    if ([...(compiler.modifiedFiles ?? [])].some((file) => file.endsWith(".html"))) changed();
  });
  const earlier = new Map();
  compiler.hooks.assetEmitted.tap("watchOtherFiles", (name, { compilation, content }) => {
    if (!compilation.getAsset(name)?.info.copied) return;
    if (earlier.get(name)?.equals(content) === false) changed();
    earlier.set(name, content);
  });
}

/** webpack's server reports a busy port with a stack, and only after it has begun to build. */
async function freePort(wanted, { listenOnLoopback, portOf }) {
  const probe = createServer();
  await listenOnLoopback(probe, wanted);
  const port = portOf(probe);
  await once(probe.close(), "close");
  return port;
}

async function develop({ opensBrowser }) {
  installPackages();
  const servers = load("src/cli/server.ts");
  const { PLAYGROUND_PORT, announcePlayground, playgroundRoutes } = load("src/cli/playground.ts");
  const flags = new (require("commander").Command)("npm run dev --")
    .addOption(servers.portOption(PLAYGROUND_PORT))
    .option("--open", "open a browser", opensBrowser)
    .option("--no-open", "print the address, and open no browser")
    .parse()
    .opts();
  const port = await freePort(flags.port, servers);
  console.log("Building…");
  for (const part of ["addin", "playground"]) rmSync(path.join(DIST, part), { recursive: true, force: true });

  const config = await require("../webpack.config")(
    { WEBPACK_SERVE: true, playground: true },
    { mode: "development" },
  );
  config.output.path = path.join(DIST, "addin");
  const answer = playgroundRoutes(DIST);
  const server = new (require("webpack-dev-server"))(
    {
      ...LIVE_RELOAD,
      host: servers.LOOPBACK,
      port,
      devMiddleware: { writeToDisk: true },
      setupMiddlewares: (builtIn) => [
        ...builtIn.filter(({ name }) => name.endsWith("-check")),
        servers.serveFolder("/addin/fonts/", FONTS),
        (request, response) => server.middleware.waitUntilValid(() => answer(request, response)),
        // No request gets this far, but it is what runs the compiler.
        ...builtIn.filter(({ name }) => name === "webpack-dev-middleware"),
      ],
    },
    require("webpack")({ ...config, infrastructureLogging: { level: "warn" } }),
  );
  const reloadPages = () => server.sendMessage(server.webSocketServer.clients, "static-changed");
  watchOtherFiles(server.compiler, reloadPages);
  await server.start();
  const page = watchPage(reloadPages);
  await Promise.all([page, new Promise((resolve) => server.middleware.waitUntilValid(resolve))]);
  console.log("A saved change shows by itself. The site is under /addin/index.html.");
  await announcePlayground(port, flags.open);
}

if (require.main === module) command(() => develop({ opensBrowser: false }));

module.exports = { develop };

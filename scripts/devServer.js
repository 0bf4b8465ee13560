// The settings of webpack's server: for Excel in `npm run dev-server` and `npm start`, and for `npm run dev`.
const path = require("node:path");

// The port that the manifest names.
const EXCEL_PORT = 3000;

// Served where they lie, since webpack would look at each of the thousand files after every save.
const FONTS = path.join(__dirname, "../node_modules/@fontsource");

const LIVE_RELOAD = {
  hot: false,
  static: false,
  compress: false,
  client: { logging: "warn", overlay: { warnings: false, runtimeErrors: false } },
};

/** `--env cert=FILE --env key=FILE` takes the place of Microsoft's development certificate. */
async function devServerForExcel({ cert, key }) {
  const options =
    cert || key ? { cert, key } : await require("office-addin-dev-certs").getHttpsServerOptions();
  return {
    ...LIVE_RELOAD,
    static: { directory: FONTS, publicPath: "/fonts", watch: false, serveIndex: false },
    host: "localhost",
    port: EXCEL_PORT,
    server: { type: "https", options },
    // Excel on the web reads the functions' metadata and the shortcuts from its own origin.
    headers: { "Access-Control-Allow-Origin": "*" },
    // Or it refuses the icons that Excel on the web shows in its ribbon.
    allowedHosts: ["localhost"],
    onListening: ({ middleware, server }) =>
      middleware.waitUntilValid(() =>
        console.log(`The add-in is ready at https://localhost:${server.address().port}/`),
      ),
  };
}

module.exports = { FONTS, LIVE_RELOAD, devServerForExcel };

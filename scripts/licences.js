// The licences of the npm packages in a bundle must travel with it. These plugins write them to licences.txt.
const { readFileSync } = require("node:fs");

const entry = ({ name, license }, text) => `== ${name}\n\n${text?.trim() || `Licence: ${license}`}\n`;

function esbuildLicences() {
  const template = (packages) =>
    packages.map(({ packageJson, licenseText }) => entry(packageJson, licenseText)).join("\n");
  return require("esbuild-plugin-license").default({
    banner: "",
    thirdParty: { output: { file: "licences.txt", template } },
  });
}

function webpackLicences() {
  // Copied into src/ui, where the plugin cannot see them.
  const fluent = {
    name: "@fluentui/tokens and @fluentui/svg-icons",
    licenseText: readFileSync(
      require.resolve("@fluentui/tokens/package.json").replace("package.json", "LICENSE"),
      "utf8",
    ),
  };
  const write = (packages) => [...packages, fluent].map((used) => entry(used, used.licenseText)).join("\n");
  return new (require("webpack-license-plugin"))({ additionalFiles: { "licences.txt": write } });
}

module.exports = { esbuildLicences, webpackLicences };

// The licences of the npm packages in a bundle must travel with it. These plugins write them to licences.txt.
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
  const write = (packages) => packages.map((used) => entry(used, used.licenseText)).join("\n");
  return new (require("webpack-license-plugin"))({ additionalFiles: { "licences.txt": write } });
}

module.exports = { esbuildLicences, webpackLicences };

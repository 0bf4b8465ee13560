// Writes src/ui/tokens.css: the Fluent design tokens that our styles use, in Excel's green. Run it after adding a name.
const { writeFileSync } = require("node:fs");
const { createDarkTheme, createLightTheme } = require("@fluentui/tokens");

const GREENS = `03160b 052912 073a1d 094624 0a5325 0c5f32 0f703b 107c41
  218d51 37a660 55b77e 60bd82 86cda3 a0d8b9 caead8 ebf7f0`.split(/\s+/);
const brand = Object.fromEntries(GREENS.map((green, index) => [(index + 1) * 10, `#${green}`]));
const [light, dark] = [createLightTheme(brand), createDarkTheme(brand)];

// Fluent's own red has a contrast of 4.2 on the dark background, too little for a field's fault.
dark.colorStatusDangerForeground1 = dark.colorPaletteRedForeground1;

const USED = [
  /^colorNeutralBackground(1|1Hover|1Pressed|1Selected|2|3|6|Disabled)$/,
  /^colorNeutralForeground(1|2|3|4|Disabled|OnBrand|Inverted)$/,
  /^colorNeutralStroke(1|1Hover|2|Accessible|Disabled)$/,
  /^colorSubtleBackground(Hover|Pressed)$/,
  /^colorBrand(Background(|Hover|Pressed|2)|Foreground(1|2)|Stroke2)$/,
  /^colorCompoundBrand(Background|Stroke)$/,
  /^colorStatus(Success|Warning|Danger)(Background[12]|Border1|Foreground1)$/,
  /^colorStrokeFocus2$/,
  /^shadow(2|4|16)$/,
  /^fontFamily(Base|Monospace)$/,
];
const names = Object.keys(light).filter((name) => USED.some((pattern) => pattern.test(name)));
const declare = (theme, chosen) => chosen.map((name) => `--${name}: ${theme[name]};`).join("\n");
const darkened = `color-scheme: dark;\n${declare(
  dark,
  names.filter((name) => dark[name] !== light[name]),
)}`;

const css = `/* Written by scripts/tokens.js. A page follows the system's theme unless its root has data-theme. */
:root { color-scheme: light;\n${declare(light, names)} }
:root[data-theme="dark"] { ${darkened} }
@media (prefers-color-scheme: dark) { :root:not([data-theme]) { ${darkened} } }`;

const file = require.resolve("../src/ui/tokens.css");
const prettier = require("prettier");
void prettier
  .resolveConfig(file)
  .then((options) => prettier.format(css, { ...options, parser: "css" }))
  .then((text) => writeFileSync(file, text));

import js from "@eslint/js";
import officeAddins from "eslint-plugin-office-addins";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

// What each folder of src/ may import besides itself. Imports point down: entrance, action, gateway, engine.
const LAYERS = {
  engines: [],
  i18n: ["engines"],
  device: ["engines"],
  sheet: ["engines", "i18n"],
  files: ["engines", "i18n", "sheet"],
  worker: ["engines", "i18n", "sheet", "files"],
  excel: ["engines", "i18n", "sheet"],
  boards: ["engines", "i18n", "device", "sheet", "files", "worker"],
  actions: ["engines", "i18n", "device", "sheet", "files", "worker", "excel"],
  officeLanguage: ["i18n"],
  commands: ["engines", "i18n", "actions", "officeLanguage"],
  taskpane: ["engines", "i18n", "device", "sheet", "files", "boards", "actions", "officeLanguage"],
  functions: ["engines", "i18n", "sheet", "worker", "actions", "officeLanguage"],
  dialog: ["engines", "i18n", "boards"],
  site: ["engines", "i18n", "device", "sheet", "files", "worker", "boards"],
  library: ["engines", "i18n"],
  playground: [],
  cli: ["engines", "i18n", "sheet", "files", "library", "playground"],
};
const TOOLING = ["playground", "cli"];

const noTooling = { regex: "^(node:|@univerjs/)", message: "The add-in runs in Excel's browser engine." };

const boundaries = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const upwards = {
    regex: `^(\\.\\./)+(${forbidden.join("|")})(/(?!.*\\.json$)|$)`,
    message: `${layer}/ may import only: ${[layer, ...allowed].join(", ")}.`,
  };
  const patterns = TOOLING.includes(layer) ? [upwards] : [upwards, noTooling];
  return { files: [`src/${layer}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
});

export default typescript.config(
  { ignores: ["dist", ".cache"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.{js,cjs}", "test/**"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  { files: ["test/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  {
    files: ["src/**/*.{ts,tsx}"],
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/engines/**", ...TOOLING.map((folder) => `src/${folder}/**`)],
    plugins: { "office-addins": officeAddins },
    rules: Object.fromEntries(
      Object.keys(officeAddins.rules).map((rule) => [`office-addins/${rule}`, "error"]),
    ),
  },
  {
    files: ["src/{taskpane,boards,site}/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  ...boundaries,
  {
    files: ["src/{engines,sheet}/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["Excel", "Office", "OfficeExtension", "CustomFunctions"],
        ...["window", "document", "self", "process", "Buffer", "console", "Date", "performance", "crypto"],
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Take a seed." }],
    },
  },
);

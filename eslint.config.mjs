import js from "@eslint/js";
import officeAddins from "eslint-plugin-office-addins";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";
import imports from "./scripts/lintImports.mjs";

const TOOLING = ["playground/**", "src/**/cli/**", "src/common/folders.ts"];
const PLAIN = ["src/puzzles/*/{engine,picture,sheet}/**", "src/print/layout/**"];

const noTooling = { regex: "^(node:|@univerjs/)", message: "The add-in runs in Excel's browser engine." };

export default typescript.config(
  { ignores: ["dist", ".cache"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.{js,cjs}", "test/**"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  { files: ["test/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  {
    files: ["{src,playground}/**/*.{ts,tsx}"],
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/puzzles/*/engine/**", "src/{common,worker}/**", ...TOOLING],
    plugins: { "office-addins": officeAddins },
    rules: Object.fromEntries(
      Object.keys(officeAddins.rules).map((rule) => [`office-addins/${rule}`, "error"]),
    ),
  },
  {
    files: ["src/{taskpane,site}/**", "src/**/ui/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["src/**"],
    ignores: TOOLING,
    rules: { "no-restricted-imports": ["error", { patterns: [noTooling] }] },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { imports },
    rules: { "imports/layers": "error", "imports/no-cycle": "error" },
  },
  {
    files: PLAIN,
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

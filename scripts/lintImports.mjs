// Two ESLint rules for imports within src/: the layers of docs/internals/architecture.md, and no cycles.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SRC = fileURLToPath(new URL("../src", import.meta.url));

const ENTRANCE = /^(addin|officeFiles|taskpane|commands|functions|site|cli|worker)\b/;
// A puzzle's own files are matched as `puzzle/engine/…`.
const LAYERS = [
  [/^(game|ui|excel|print|common)\//, /^puzzle/, "Nothing below puzzles/ imports a puzzle."],
  [/^(puzzles?|game|ui|excel|print|common)\//, ENTRANCE, "Nothing imports an entrance."],
  [/^puzzle\//, /^puzzles\/(?!module\.)/, "No puzzle imports another, or a list of them."],
  [/^common\/(?!cli\/)/, /^(game|ui|excel|print|common\/cli)\//, "common/ imports only itself."],
  [/^(print|common\/cli)\//, /^(game|ui|excel)\//, "It may import only print/ and common/."],
  [/^excel\//, /^(game|ui)\//, "excel/ imports only print/ and common/."],
  [/^excel\/[^/]+$/, /^excel\/\w+\//, "The gateway does not import the actions above it."],
  [/^game\//, /^ui\//, "A game knows nothing of how it is shown."],
  [/^game\/(?!sheet\/)/, /^(excel|game\/sheet)\//, "Of game/, only sheet/ knows of Excel."],
  [
    /^puzzle\/engine\//,
    /^(puzzle\/(?!engine\/)|(ui|excel|print|game\/sheet|common\/(words|device|worker|cli))\/)/,
    "An engine imports no words, storage, worker or layout.",
  ],
  [
    /^puzzle\/(sheet|words|print|jobs|cli)\//,
    /^(puzzle\/(actions|functions|ui)|ui|excel|common\/device)\//,
    "This is plain data and functions, which run without Excel or a page.",
  ],
  [
    /^puzzle\/(actions|functions|device)\//,
    /^(puzzle\/)?ui\//,
    "An action knows nothing of how it is shown.",
  ],
  [
    /^(puzzle\/)?ui\/pane\//,
    /^excel\/(?!actions\/)/,
    "The pane calls actions, and knows nothing of the gateway.",
  ],
  [
    /^((puzzle\/)?ui\/(?!pane\/)|site\/)/,
    /^(excel|game\/sheet|puzzle\/actions|(puzzle\/)?ui\/pane)\//,
    "This runs on the site too, so it knows nothing of Excel or the pane.",
  ],
];

const nameOf = (file) => path.relative(SRC, file).replaceAll(path.sep, "/");

function resolve(from, specifier) {
  if (!specifier?.startsWith(".")) return undefined;
  const base = path.resolve(path.dirname(from), specifier);
  return [".ts", ".tsx", "/index.ts", "/index.tsx"].map((end) => path.normalize(base + end)).find(existsSync);
}

/** Why `from` may not import `to`, if it may not. Both are paths within src/. */
function objection(from, to) {
  const own = /^puzzles\/(?!lists\/)\w+\//.exec(from)?.[0];
  const [a, b] = [from, to].map((name) =>
    own && name.startsWith(own) ? name.replace(own, "puzzle/") : name,
  );
  return LAYERS.find(([layer, forbidden]) => layer.test(a) && forbidden.test(b))?.[2];
}

/** A rule that is given the file of each import of these kinds, and returns a message or nothing. */
const importRule = (kinds, judge) => ({
  create: (context) => ({
    [kinds](node) {
      const target = resolve(context.filename, node.source?.value);
      const message = target && judge(context.filename, target);
      if (message) context.report({ node, message });
    },
  }),
});

const STATIC = "ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration";

// Prettier starts each of these on its own line, so other files need not be parsed.
const FROM = /^(?:import|export)\s(?:[^;"=]*?\sfrom\s)?"(\.[^"]*)"/gm;
// An editor keeps ESLint running, so what was read is trusted only briefly.
const TRUSTED_MS = 10_000;
const known = new Map();

function importsOf(file) {
  if (!(known.get(file)?.until > Date.now())) {
    const files = [...readFileSync(file, "utf8").matchAll(FROM)].flatMap(([, to]) => resolve(file, to) ?? []);
    known.set(file, { files, until: Date.now() + TRUSTED_MS });
  }
  return known.get(file).files;
}

/** The shortest chain of imports from `start` to `goal`. */
function chain(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, sofar] of chains) {
    if (file === goal) return sofar;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...sofar, next]);
  }
  return undefined;
}

export default {
  rules: {
    layers: importRule(`${STATIC}, ImportExpression`, (from, to) => objection(nameOf(from), nameOf(to))),
    // Imports of types count too: they tie files together as much for a reader.
    "no-cycle": importRule(STATIC, (from, to) => {
      const cycle = chain(to, from);
      return cycle && `An import cycle: ${cycle.map(nameOf).join(" → ")}.`;
    }),
  },
};

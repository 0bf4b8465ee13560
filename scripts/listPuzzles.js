// Writes src/puzzles/lists from the one list in src/puzzles/index.ts. The worker, the command line and the print page
// are programs of their own, which must not bundle the add-in, so each imports only its part of every puzzle.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { fromRoot } = require("./tools");

const PUZZLES = fromRoot("src/puzzles");

const imported =
  (declaration, prefix = "") =>
  (parts) => [
    ...parts.map(({ name, from }) => `import { ${name} } from "${from}";`),
    "",
    `export const ${declaration} = [${parts.map(({ name }) => prefix + name).join(", ")}];`,
  ];

const lazy = (declaration) => (parts) => [
  `export const ${declaration} = {`,
  ...parts.map(({ id, name, from }) => `  ${id}: async () => (await import("${from}")).${name},`),
  "};",
];

/** A puzzle that has the `file` exports its id followed by `suffix`, such as `magicJobs`. */
const LISTS = {
  jobs: { file: "jobs/index", suffix: "Jobs", write: lazy("PUZZLE_JOBS") },
  cli: { file: "cli/index", suffix: "Cli", write: imported("PUZZLE_CLIS") },
  printables: { file: "print/printable", suffix: "Printable", write: imported("PRINTABLES") },
  orders: { file: "print/orders", suffix: "Orders", write: imported("PUZZLE_ORDERS", "...") },
  makers: { file: "print/makers", suffix: "Makers", write: imported("PUZZLE_MAKERS") },
};

/** The text of each list, by its file. */
function listsIn(folder) {
  const ids = /PUZZLES\b.*= \[([^\]]*)\]/.exec(readFileSync(`${folder}/index.ts`, "utf8"))[1].match(/\w+/g);
  return Object.entries(LISTS).map(([list, { file, suffix, write }]) => {
    const parts = ids
      .filter((id) => existsSync(`${folder}/${id}/${file}.ts`))
      .map((id) => ({ id, name: id + suffix, from: `../${id}/${file.replace(/\/index$/, "")}` }));
    const lines = ["// Written by scripts/listPuzzles.js from ../index.ts. Do not edit.", ...write(parts)];
    return [`${folder}/lists/${list}.ts`, `${lines.join("\n")}\n`];
  });
}

/** Every build and test run starts with it. A list that is right is left alone, so that no watcher wakes. */
function listPuzzles(folder = PUZZLES) {
  for (const [file, text] of listsIn(folder)) {
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
  }
}

module.exports = { listPuzzles };

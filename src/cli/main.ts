#!/usr/bin/env node
import { readFileSync } from "node:fs";
import path from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { ADD_IN, DIST } from "../common/folders";
import { examples } from "../common/cli/options";
import { PLAYGROUND_PORT, announcePlayground, servePlayground } from "./playground";
import { BUILT_PORT } from "./relocate";
import { howToLoad, localUrl, manifestFor, serveAddIn, type CertificateFiles } from "./serve";
import { portOf, portOption } from "./server";
import { siteUrl, writeSite } from "./site";
import { endQuietlyOnClosedPipe } from "../common/cli/terminal";
import { PUZZLE_CLIS } from "../puzzles/lists/cli";
import { PRINTABLES } from "../puzzles/lists/printables";
import { addClassCommands } from "./classWork";

function parseUrl(text: string): string {
  try {
    return siteUrl(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

function parseFolder(text: string): string {
  if (text === "") throw new InvalidArgumentError("Name a folder.");
  return path.resolve(text);
}

const oneLine = (message: string): string => `${message.trim().replace(/\s*\n\s*/g, " ")}\n`;

const program = new Command("cell-puzzles")
  .description("Sudoku, minesweeper and magic squares for Excel")
  .version(JSON.parse(readFileSync(require.resolve("cell-puzzles/package.json"), "utf8")).version)
  .configureOutput({ outputError: (message, write) => write(oneLine(message)) });

for (const addCommands of [...PUZZLE_CLIS, addClassCommands]) addCommands(program, PRINTABLES);

program
  .command("playground")
  .description("try the add-in in a browser, on a stand-in for Excel")
  .addOption(portOption(PLAYGROUND_PORT))
  .option("--no-open", "print the address, and open no browser")
  .action(async (options: { port: number; open: boolean }) => {
    await announcePlayground(await servePlayground(DIST, options.port), options.open);
  });

program
  .command("serve")
  .description("serve the add-in over HTTPS on this computer, for Excel")
  .addOption(portOption(BUILT_PORT))
  .option("--cert <file>", "a PEM certificate for localhost (default: install Microsoft's development one)")
  .option("--key <file>", "the certificate's PEM private key")
  .action(async (options: { port: number } & CertificateFiles) => {
    const port = portOf(await serveAddIn(ADD_IN, options.port, options));
    console.log(`The add-in is ready at ${localUrl(port)}\n${howToLoad(manifestFor(ADD_IN, port))}`);
    console.log("\nKeep this running while you use the add-in. Press Ctrl+C to stop it.");
  });

program
  .command("site")
  .description("write the add-in as a static site, with its manifest, for any HTTPS host")
  .requiredOption("--url <url>", "where the folder will be published", parseUrl)
  .requiredOption("--out <folder>", "the folder to write", parseFolder)
  .action(({ url, out }: { url: string; out: string }) => {
    for (const name of writeSite(ADD_IN, url, out)) console.log(`Kept your own ${name} in place of ours.`);
    console.log(`Wrote the add-in to ${out}. Publish that folder at ${url}`);
    console.log(howToLoad(path.join(out, "manifest.xml")));
  });

program.addHelpText(
  "after",
  examples(
    "cell-puzzles sudoku solve puzzles.txt",
    "cell-puzzles sudoku book --out book.pdf --level medium --count 50",
    "cell-puzzles magic square 5",
    "cell-puzzles playground",
  ),
);

endQuietlyOnClosedPipe();
program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { siteUrl, writeSite } from "../../src/cli/site";
import { ICON, OFFICE_JS, expectOneLineFailure, installCli, writeFiles } from "./fixture";

const { folder, run } = installCli();
const addIn = path.join(folder, "addin");
const HOST = "https://example.com/";

const newFolder = (files = {}) => {
  const created = mkdtempSync(path.join(folder, "out-"));
  writeFiles(created, files);
  return created;
};
const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

test.each([
  ["https://example.com", "https://example.com/"],
  ["https://me.github.io/puzzles", "https://me.github.io/puzzles/"],
  ["HTTPS://Example.com:8443/a/b//", "https://example.com:8443/a/b/"],
  ["https://example.com/R&D's <1>/数", "https://example.com/R%26D%27s%20%3C1%3E/%E6%95%B0/"],
])("%s is the folder %s", (given, expected) => {
  expect(siteUrl(given)).toBe(expected);
});

test.each(["", "example.com", "http://example.com", "https://example.com/?a", "https://me:pw@example.com"])(
  "%j is no address for a site",
  (given) => {
    expect(() => siteUrl(given)).toThrow(/address/);
  },
);

test("the command moves every URL to the host's sub-path, and leaves the rest alone", () => {
  const { status, stdout } = run(["site", "--url", "https://me.github.io/$&", "--out", "new/site"]);
  const out = path.join(folder, "new/site");
  expect(status).toBe(0);
  expect(stdout).toContain(path.join(out, "manifest.xml"));
  expect(read(out, "manifest.xml")).toBe('<Url DefaultValue="https://me.github.io/$%26/taskpane.html"/>');
  expect(read(out, "functions.json")).toContain("https://me.github.io/$%26/help.html");
  expect(read(out, "taskpane.js")).toContain("https://me.github.io/$%26/functions.json");
  expect(read(out, "taskpane.html")).toContain(OFFICE_JS);
  expect(readFileSync(path.join(out, "assets/icon-32.png"))).toEqual(ICON);
});

test("a second run replaces the first one's files and keeps a person's", () => {
  const out = newFolder({ "index.html": "my home page", "assets/me.png": "my face" });
  writeSite(addIn, HOST, out);
  expect(writeSite(addIn, "https://example.org/", out)).toEqual(["index.html"]);
  expect(read(out, "manifest.xml")).toContain("https://example.org/taskpane.html");
  expect([read(out, "index.html"), read(out, "assets/me.png")]).toEqual(["my home page", "my face"]);
});

test.each([
  ["a file of the same name", "taskpane.js"],
  ["a folder where a file must go", "manifest.xml/notes.txt"],
  ["a file where a folder must go", "assets"],
  ["a file where the record must go", ".cell-puzzles.json"],
])("%s stops it before anything is written", (_, name) => {
  const out = newFolder({ [name]: "mine" });
  expectOneLineFailure(run(["site", "--url", HOST, "--out", out]), /is in the way/);
  expect(readdirSync(out)).toEqual([name.split("/")[0]]);
  expect(read(out, name)).toBe("mine");
});

test("a file of the site that a person has edited is theirs", () => {
  const out = newFolder();
  writeSite(addIn, HOST, out);
  writeFiles(out, { "manifest.xml": "edited" });
  expect(() => writeSite(addIn, HOST, out)).toThrow(/manifest.xml is in the way/);
  expect(read(out, "manifest.xml")).toBe("edited");
});

test("an upgrade removes the older version's files, unless they were edited", () => {
  const build = newFolder({ "manifest.xml": "", "old.js": "old", "edited.js": "old" });
  const out = newFolder();
  writeSite(build, HOST, out);
  writeFiles(out, { "edited.js": "mine" });
  for (const name of ["old.js", "edited.js"]) rmSync(path.join(build, name));
  writeSite(build, HOST, out);
  expect(readdirSync(out).sort()).toEqual([".cell-puzzles.json", "edited.js", "manifest.xml"]);
});

test("it refuses to write into the add-in's own folder", () => {
  expect(() => writeSite(addIn, HOST, path.join(addIn, "site"))).toThrow(/own folder/);
});

test("it leaves the site of a newer version alone", () => {
  const record = '{"version":2,"files":{}}';
  const out = newFolder({ ".cell-puzzles.json": record });
  expect(() => writeSite(addIn, HOST, out)).toThrow(/newer Cell Puzzles/);
  expect([readdirSync(out), read(out, ".cell-puzzles.json")]).toEqual([[".cell-puzzles.json"], record]);
});

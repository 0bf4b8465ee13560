// A Mac's pane is the system's Safari. docs/guide/install.md promises 15.6, so the built scripts may ask for no more.
import { readFileSync, readdirSync } from "node:fs";
import { transformSync } from "esbuild";
import { buildIfStale } from "../../scripts/build";
import { fromRoot } from "../../scripts/tools";

const LOOKBEHIND = /\(\?<[=!]/;

/** Whether compiling for Safari 15 changes anything, or would only move a failure to the time of running. */
function needsNewerSafari(code: string) {
  const compiled = (target: string) => transformSync(code, { target, minifyWhitespace: true }).code;
  return LOOKBEHIND.test(code) || compiled("safari15.6") !== compiled("esnext");
}

test("the check knows what is too new", () => {
  const samples = ["class A { static { a(); } }", "/(?<=a)b/.test(c)", "a?.b ?? c"];
  expect(samples.map(needsNewerSafari)).toEqual([true, true, false]);
});

test("every script of the add-in is written for Safari 15", async () => {
  await buildIfStale();
  const scripts = readdirSync(fromRoot("dist/addin")).filter((name) => name.endsWith(".js"));
  expect(scripts).toContain("addin.js");
  expect(
    scripts.filter((name) => needsNewerSafari(readFileSync(fromRoot("dist/addin", name), "utf8"))),
  ).toEqual([]);
}, 900_000);

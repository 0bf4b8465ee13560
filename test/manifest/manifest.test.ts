import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { buildAddIn } from "../../scripts/build";
import { sharedPath, testWithShared } from "../support/shared";

const manifest = readFileSync("manifest.xml", "utf8");
const allOf = (pattern: RegExp, text = manifest) => [...text.matchAll(pattern)].map((match) => match[1]);
const unique = (list: string[]) => [...new Set(list)].sort();

const hasXmllint = !spawnSync("xmllint", ["--version"]).error;
if (!hasXmllint) process.stderr.write("xmllint is not installed, so the manifest's schema is not checked.\n");

(hasXmllint || process.env.CI ? testWithShared : test.skip)("the manifest follows Microsoft's schema", () => {
  const schema = sharedPath("manifest-schema/OfficeAppManifestV1_1.xsd");
  const { stderr } = spawnSync("xmllint", ["--noout", "--schema", schema, "manifest.xml"], {
    encoding: "utf8",
  });
  expect(stderr.trim()).toBe("manifest.xml validates");
});

test("every resid names one resource, and every resource is used", () => {
  const defined = allOf(/<bt:(?:Image|Url|String) id="([^"]+)"/g).sort();
  expect(defined).toEqual(unique(allOf(/resid="([^"]+)"/g)));
});

test("ids of controls are unique", () => {
  const ids = allOf(/<(?:Control|Item|Group|CustomTab)\b[^>]* id="([^"]+)"/g).sort();
  expect(ids).toEqual(unique(ids));
});

test("no two of the ribbon's buttons share an icon", () => {
  const [ribbon] = allOf(/<CustomTab(.*)<\/CustomTab>/gs);
  const icons = allOf(/<Control .*?<bt:Image size="32" resid="([^"]+)"/gs, ribbon);
  const pictures = icons.map((name) => readFileSync(`assets/${name.replace(".", "-")}.png`, "base64"));
  expect(icons.length).toBeGreaterThan(10);
  expect(unique(pictures)).toHaveLength(icons.length);
});

test("every string but the functions' namespace has a Japanese form", () => {
  const translated = allOf(/<bt:String id="([^"]+)"[^>]*>\s*<bt:Override Locale="ja-JP" Value="[^"]*[^ -~]/g);
  expect(allOf(/<bt:String id="([^"]+)"/g).filter((id) => !translated.includes(id))).toEqual(["namespace"]);
});

test("one shared runtime serves the pane, the commands and the functions", () => {
  const users =
    /<(?:Runtime|FunctionFile|Page>\s*<SourceLocation|Action xsi:type="ShowTaskpane">\s*<SourceLocation) resid="([^"]+)"/g;
  expect(allOf(users)).toEqual(Array(4).fill("page.url"));
  expect(manifest).toContain('lifetime="long"');
  expect(manifest).toContain('<Set Name="ExcelApi" MinVersion="1.14"/>');
});

describe("the production build", () => {
  const { PLAYGROUND_DIST } = process.env;
  const dist = PLAYGROUND_DIST ?? mkdtempSync(path.join(tmpdir(), "cell-puzzles-"));
  const built = (file: string) => path.join(dist, "addin", file.replace("https://localhost:3000/", ""));
  const read = (file: string) => readFileSync(built(file), "utf8");
  if (!PLAYGROUND_DIST) {
    beforeAll(() => buildAddIn(dist, "production"), 600_000);
    afterAll(() => rmSync(dist, { recursive: true }));
  }

  test("has a file for every URL of the manifest and of the functions", () => {
    const text = manifest + read("functions.json") + read("functions.ja.json");
    const urls = allOf(/"(https:[^"#]+)/g, text);
    expect(urls.length).toBeGreaterThan(30);
    expect(urls.filter((url) => !existsSync(built(url)))).toEqual([]);
  });

  test("has icons of the sizes that the manifest asks for", () => {
    const sizeOf = (url: string) => [16, 20].map((offset) => readFileSync(built(url)).readUInt32BE(offset));
    const urlOf = (resid: string) => allOf(new RegExp(`id="${resid}" DefaultValue="([^"]+)"`, "g"))[0];
    for (const [, size, resid] of manifest.matchAll(/<bt:Image size="(\d+)" resid="([^"]+)"/g)) {
      expect(sizeOf(urlOf(resid))).toEqual([Number(size), Number(size)]);
    }
    expect(sizeOf(allOf(/<IconUrl DefaultValue="([^"]+)"/g)[0])).toEqual([32, 32]);
    expect(sizeOf(allOf(/<HighResolutionIconUrl DefaultValue="([^"]+)"/g)[0])).toEqual([64, 64]);
  });

  test("loads Microsoft's office.js, then under 100 kB gzipped of its own, neither deferred", () => {
    const page = read("taskpane.html");
    const [office, ...own] = allOf(/<script[^>]* src="([^"?]+)/g, page);
    expect(office).toBe("https://appsforoffice.microsoft.com/lib/1/hosted/office.js");
    expect(own).toEqual(["addin.js"]);
    expect(page).not.toMatch(/<script[^>]*\b(defer|async)\b/);
    expect(gzipSync(read("addin.js")).length).toBeLessThan(100_000);
  });

  test("describes the same functions in English and in Japanese", () => {
    const [english, japanese] = ["functions.json", "functions.ja.json"].map((file) => read(file));
    const withoutWords = (json: string) => json.replace(/"(description|helpUrl)": ".*"/g, "");
    expect(withoutWords(japanese)).toBe(withoutWords(english));
    const descriptions = (json: string) => allOf(/"description": (.*)/g, json);
    expect(descriptions(english).filter((text) => !/^"[A-Z]/.test(text))).toEqual([]);
    expect(descriptions(japanese).filter((text) => !/[ぁ-ん]/.test(text))).toEqual([]);
  });
});

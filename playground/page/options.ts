import type { Profile } from "../host";

/** What the page's URL asks for. */
export interface Options {
  language: string;
  profile: Profile;
  /** The newest ExcelApi set, if not the host's usual one. */
  excelApi?: string;
  marketplace: boolean;
  dark: boolean;
  paneWidth: number;
  /** Milliseconds added to each round trip. */
  latency: number;
}

export function readOptions(search: string): Options {
  const query = new URLSearchParams(search);
  const number = (name: string, fallback: number, least: number, most: number): number => {
    const value = Number.parseInt(query.get(name) ?? "", 10);
    return Number.isNaN(value) ? fallback : Math.min(Math.max(value, least), most);
  };
  return {
    language: fullLanguageTag(query.get("lang") ?? "en-US"),
    profile: query.get("host") === "web" ? "web" : "desktop",
    excelApi: /^1\.\d+$/.exec(query.get("api") ?? "")?.[0],
    marketplace: query.get("install") === "marketplace",
    dark: query.get("theme") === "dark",
    paneWidth: number("pane", 350, 200, 1000),
    latency: number("latency", 0, 0, 60_000),
  };
}

/** Office always names a region, so `ja` becomes `ja-JP`. */
function fullLanguageTag(tag: string): string {
  try {
    const { language, region } = new Intl.Locale(tag).maximize();
    return region ? `${language}-${region}` : "en-US";
  } catch {
    return "en-US";
  }
}

export const isJapanese = ({ language }: Options): boolean => language.startsWith("ja-");

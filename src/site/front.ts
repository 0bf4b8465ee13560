// What a script adds to index.html and index.ja.html, which can be read without it.
import { keepOffline } from "../common/device/keepOffline";
import { askedLanguage, pageLanguage } from "../ui/page/language";
import { PICTURES } from "./pages/pictures";

function platform(): "windows" | "mac" | "web" | "handheld" {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad says that it is a Mac.
  if (/iPhone|iPad|Android/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1))
    return "handheld";
  return /Windows/.test(userAgent) ? "windows" : /Macintosh/.test(userAgent) ? "mac" : "web";
}

function putPlatformFirst(): void {
  const isHandheld = platform() === "handheld";
  (document.getElementById("no-excel") as HTMLElement).hidden = !isHandheld;
  for (const steps of document.querySelectorAll<HTMLDetailsElement>("[data-platform]")) {
    steps.open = steps.dataset.platform === (isHandheld ? "web" : platform());
    if (steps.open) steps.parentElement?.prepend(steps);
  }
}

function drawPicture(picture: HTMLElement): void {
  const cells = (PICTURES[picture.dataset.picture ?? ""] ?? "").trim().split(/\s+/);
  picture.style.setProperty("--across", String(Math.sqrt(cells.length)));
  for (const [text, look = ""] of cells.map((cell) => cell.split(":"))) {
    const cell = picture.appendChild(document.createElement("span"));
    cell.textContent = text === "." ? "" : text;
    cell.dataset.look = look;
  }
}

export function startFrontPage(): void {
  const { lang } = document.documentElement;
  if (lang === "en" && pageLanguage() === "ja") return location.replace(`index.ja.html${location.hash}`);
  putPlatformFirst();
  document.querySelectorAll<HTMLElement>("[data-picture]").forEach(drawPicture);
  const apps = askedLanguage() ? document.querySelectorAll<HTMLAnchorElement>("main a[href$='.html']") : [];
  for (const link of apps) link.search = `?lang=${lang}`;
  keepOffline();
}

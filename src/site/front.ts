// The script of index.html and index.ja.html, which can be read without it.
import { keepOffline } from "../common/device/keepOffline";
import { askedLanguage, pageLanguage } from "../ui/page/language";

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

if (document.documentElement.lang === "en" && pageLanguage() === "ja") {
  location.replace(`index.ja.html${location.hash}`);
} else {
  putPlatformFirst();
  const games = askedLanguage() ? document.querySelectorAll<HTMLAnchorElement>(".cards a") : [];
  for (const link of games) link.search = `?lang=${document.documentElement.lang}`;
  keepOffline();
}

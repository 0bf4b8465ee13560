// site.js and site.css, which every page loads.
import { askedLanguage, pageLanguage } from "../ui/page/language";
import { headerAndFooterOf } from "./frame";
import { startFrontPage } from "./front";
import "../ui/base.css";
import "../ui/controls/buttons.css";
import "./frame.css";
import "./pages/document.css";
import "./pages/front.css";

const { documentElement: root, body } = document;
const page = body.dataset.page ?? "";

function drawFrame(): void {
  const { header, footer } = headerAndFooterOf(
    page,
    root.lang === "ja" ? "ja" : "en",
    askedLanguage() !== null,
  );
  for (const old of document.querySelectorAll("[data-frame]")) old.remove();
  body.insertAdjacentHTML("afterbegin", header);
  body.insertAdjacentHTML("beforeend", footer);
}

// A page that a script draws serves both languages, and may change from one to the other.
if (document.getElementById("root")) root.lang = pageLanguage();
new MutationObserver(drawFrame).observe(root, { attributeFilter: ["lang"] });
drawFrame();
if (page === "index") startFrontPage();

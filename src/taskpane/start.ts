// Plain DOM, because these are the cases in which the pane proper cannot run.
import { words } from "../excel/actions/officeLanguage";

// Office.onReady never resolves where office.js loads and the scripts that it asks for do not.
const OFFICE_PATIENCE_MS = 20_000;

export async function startPane(): Promise<void> {
  const say = (message: string): void => {
    document.documentElement.lang = words().language;
    document.title = words().pane.title;
    document.getElementById("notice")?.replaceChildren(message);
  };
  if (typeof Office === "undefined") return say(words().pane.officeMissing);

  const timer = setTimeout(() => say(words().pane.officeMissing), OFFICE_PATIENCE_MS);
  const { host } = await Office.onReady();
  clearTimeout(timer);
  if (host !== Office.HostType.Excel) return say(words().pane.outsideExcel);

  say("");
  try {
    const { render } = await import(/* webpackChunkName: "pane" */ "./render");
    await render(document.getElementById("root") as HTMLElement);
  } catch (error) {
    console.error(error);
    say(words().pane.paneMissing);
  }
}

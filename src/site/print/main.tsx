// print.html: makes a book or worksheets in any browser, by itself or from a link that the pane opened.
import { createRoot } from "react-dom/client";
import { readOrderLink } from "../../print/link";
import { ORDER_KINDS } from "../../puzzles/orders";
import { keepOffline } from "../../common/device/keepOffline";
import { PrintPage } from "./PrintPage";

const root = createRoot(document.getElementById("root") as HTMLElement);

async function show(): Promise<void> {
  const { hash } = location;
  root.render(<PrintPage key={hash} link={await readOrderLink(ORDER_KINDS, hash)} />);
}

// A browser may give a second link from the pane to the tab that is open.
addEventListener("hashchange", show);
void show().then(keepOffline);

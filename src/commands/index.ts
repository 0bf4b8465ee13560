// Associated while the script loads: later, and Excel would drop the click that started the add-in.
import { followPane } from "../excel/actions/pane";
import { removeAbandonedScratch } from "../excel/selfCheck/scratchSheet";
import { runCommand } from "./command";
import { PUZZLES } from "./puzzles";

if (typeof Office !== "undefined") {
  for (const { topic, ids, load } of PUZZLES) {
    for (const id of ids) {
      Office.actions.associate(id, (event) =>
        runCommand(topic, id, async () => (await load()).actions[id](), event),
      );
    }
  }
  void Office.onReady().then(({ host }) => {
    if (host !== Office.HostType.Excel) return;
    void followPane();
    // A puzzle that fails to load now says so at its first command.
    for (const { load } of PUZZLES) void load().then(({ start }) => start?.(), console.error);
    void removeAbandonedScratch();
  });
}

import { followPane } from "../excel/actions/pane";
import { reserveSheets } from "../excel/actions/reservations";
import { removeAbandonedScratch } from "../excel/selfCheck/scratchSheet";
import type { PuzzleModule } from "../puzzles/module";
import { runCommand } from "./command";
import { listenWhileStarting } from "../game/sheet/workbook";

/** Call it while the script loads: later, and Excel would drop the click that started the add-in. */
export function registerCommands(puzzles: readonly PuzzleModule[]): void {
  if (typeof Office === "undefined") return;
  reserveSheets(puzzles);
  for (const { id, commands } of puzzles) {
    for (const command of commands)
      Office.actions.associate(command.id, (event) => runCommand(id, command, event));
  }
  void Office.onReady().then(({ host }) => {
    if (host !== Office.HostType.Excel) return;
    void followPane();
    // A puzzle that fails to load now says so at its first command.
    void listenWhileStarting(() => Promise.all(puzzles.map(({ start }) => start?.().catch(console.error))));
    void removeAbandonedScratch();
  });
}

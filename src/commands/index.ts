// Associated while the script loads: later, and Excel would drop the click that started the add-in.
import type { Topic } from "../actions/activity";
import { followPane } from "../actions/pane";
import { removeAbandonedScratch } from "../actions/selfCheck/scratchSheet";
import { type Commands, runCommand } from "./command";
import { magicCommands } from "./magic";
import { minesweeperCommands } from "./minesweeper";
import { sudokuCommands } from "./sudoku";

const PUZZLES: [Topic, Commands][] = [
  ["sudoku", sudokuCommands],
  ["minesweeper", minesweeperCommands],
  ["magic", magicCommands],
];

if (typeof Office !== "undefined") {
  void Office.onReady().then(({ host }) => (host === Office.HostType.Excel ? followPane() : undefined));
  for (const [topic, { actions, start }] of PUZZLES) {
    for (const [id, command] of Object.entries(actions)) {
      Office.actions.associate(id, (event) => runCommand(topic, command, event));
    }
    void Office.onReady().then(({ host }) => host === Office.HostType.Excel && start?.());
  }
  void Office.onReady().then(({ host }) =>
    host === Office.HostType.Excel ? removeAbandonedScratch() : undefined,
  );
}

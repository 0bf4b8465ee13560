import { topic } from "../../../excel/actions/activity";
import { showPane } from "../../../excel/actions/pane";

/** For a message that must be seen, though no command was given. */
export function showGamePane(): void {
  topic.set("minesweeper");
  showPane();
}

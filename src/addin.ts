// The one script of the shared runtime. The pane's own code comes later, in a chunk that nothing else waits for.
import { registerCommands } from "./commands";
import { speakIn } from "./excel/actions/language";
import { words } from "./excel/actions/officeLanguage";
import { registerFunctions } from "./functions";
import { PUZZLES } from "./puzzles";
import { startPane } from "./taskpane/start";

speakIn(words);
registerCommands(PUZZLES);
registerFunctions(PUZZLES);
void startPane();

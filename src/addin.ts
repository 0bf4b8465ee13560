// The one script of the shared runtime. The pane's own code comes later, in a chunk that nothing else waits for.
import { speakIn } from "./excel/actions/language";
import "./commands";
import "./functions";
import { words } from "./excel/actions/officeLanguage";
import { startPane } from "./taskpane/start";

speakIn(words);
void startPane();

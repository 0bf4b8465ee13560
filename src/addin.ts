// The one script of the shared runtime. The pane's own code comes later, in a chunk that nothing else waits for.
import { speakIn } from "./actions/language";
import "./commands";
import "./functions";
import { words } from "./officeLanguage";
import { startPane } from "./taskpane/start";

speakIn(words);
void startPane();

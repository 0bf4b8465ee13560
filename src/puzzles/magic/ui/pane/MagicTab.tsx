import type { ReactElement } from "react";
import { magicPreferences } from "../../actions/preferences";
import { ExerciseControls } from "./ExerciseControls";
import { LearnPlace } from "./LearnPlace";
import { MakePlace } from "./MakePlace";
import { WorksheetSection } from "./WorksheetSection";
import { usePreferences, Places } from "../../../../ui/pane";

export function MagicTab(): ReactElement {
  usePreferences(magicPreferences);
  return (
    <Places
      tab="magic"
      places={{
        make: <MakePlace />,
        enter: <ExerciseControls />,
        learn: <LearnPlace />,
        print: <WorksheetSection />,
      }}
    />
  );
}

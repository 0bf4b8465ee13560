import { useSyncExternalStore } from "react";
import { type StudyChoices, studyChoices } from "../../../device/study";

export const useStudyChoices = (): StudyChoices =>
  useSyncExternalStore(studyChoices.subscribe, studyChoices.get);

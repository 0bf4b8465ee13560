import { useSyncExternalStore } from "react";
import { type StudyChoices, studyChoices } from "../../../device/sudokuStudy";

export const useStudyChoices = (): StudyChoices =>
  useSyncExternalStore(studyChoices.subscribe, studyChoices.get);

import { useEffect } from "react";
import { latestOutcome } from "../../../../excel/actions/activity";
import { type Place, followPlace, turnToPlace } from "../../../../excel/actions/places";
import { activeGame } from "../../actions/play/games";
import { followSteps, shownPath } from "../../actions/study/shownPath";
import { useStage } from "./useStage";
import { useObservable } from "../../../../ui";

/** The outcomes that are about what the board shows. */
const ON_BOARD = /^(new-puzzle|pasted|entered|wrong-entries|solved|hint-.*)$/;

/** Keeps the tab on what is in hand: a game in Play, a puzzle that is being typed in Enter, its steps in Learn. */
export function usePlaceOfSheet(): void {
  const stage = useStage();
  const gameSheet = useObservable(activeGame)?.sheetId;
  const stepsSheet = useObservable(shownPath)?.sheetId;
  const outcome = useObservable(latestOutcome);
  const sheetId = stepsSheet ?? gameSheet;
  const place: Place = stepsSheet ? "learn" : stage === "draft" ? "enter" : "play";
  useEffect(() => void followSteps(), []);
  useEffect(() => {
    if (sheetId) followPlace("sudoku", place, sheetId);
  }, [place, sheetId]);
  useEffect(() => {
    if (gameSheet && ON_BOARD.test(outcome?.code ?? "")) turnToPlace("sudoku", place);
  }, [outcome, gameSheet, place]);
}

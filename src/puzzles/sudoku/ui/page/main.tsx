// sudoku.html
import { type ReactElement, useEffect, useState } from "react";
import { TabPanel, Tabs, useObservable } from "../../../../ui";
import { followVisibility } from "../../../../ui/page/games";
import { showNotice } from "../../../../ui/page/notice";
import { followLinks, showPage, wordsOfPage } from "../../../../ui/page/page";
import { pageWords } from "../../words/page";
import { usePagePictures } from "../picture/shown";
import { takePicture, usePastedPuzzles } from "./enter";
import { EnterPlace } from "./EnterPlace";
import { shownPlace, PAGE_PLACES, solving } from "./place";
import { games, openAddress } from "./play";
import { PlayPlace } from "./PlayPlace";
import { Solution } from "./Solution";
import "./page.css";

const text = pageWords(wordsOfPage);

function SudokuPage(): ReactElement {
  const shown = useObservable(shownPlace);
  const puzzle = useObservable(solving);
  const [hasEntered, setEntered] = useState(false);
  // Not while rendering: React 18 then misses a store's return to its earlier value.
  useEffect(() => void (shown === "enter" && setEntered(true)), [shown]);
  usePagePictures(takePicture);
  usePastedPuzzles();
  const isPlaying = shown === "play" && !puzzle;
  useEffect(() => followVisibility(games, isPlaying), [isPlaying]);
  return (
    <>
      <Tabs
        label={text.title}
        value={shown}
        options={PAGE_PLACES}
        name={(each) => text.places[each]}
        onChange={(next) => (showNotice(""), shownPlace.set(next))}
      />
      {PAGE_PLACES.map((each) => (
        <TabPanel key={each} option={each} hidden={each !== shown}>
          {each === shown && puzzle && <Solution key={JSON.stringify(puzzle)} puzzle={puzzle} />}
          {each === "play" && isPlaying && <PlayPlace />}
          {each === "enter" && hasEntered && (
            <div hidden={Boolean(puzzle)}>
              <EnterPlace isShown={each === shown && !puzzle} />
            </div>
          )}
        </TabPanel>
      ))}
    </>
  );
}

showPage(text.title, <SudokuPage />, followLinks(openAddress));

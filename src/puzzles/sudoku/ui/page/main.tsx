// sudoku.html
import { type ReactElement, useEffect, useState } from "react";
import { TabPanel, Tabs, useObservable } from "../../../../ui";
import { followSight } from "../../../../ui/page/games";
import { tell } from "../../../../ui/page/notice";
import { followLinks, showPage, words } from "../../../../ui/page/page";
import { pageWords } from "../../words/page";
import { usePagePictures } from "../picture/shown";
import { takePicture, usePastedPuzzles } from "./enter";
import { EnterPlace } from "./EnterPlace";
import { place, PLACES, solving } from "./place";
import { games, openAddress } from "./play";
import { PlayPlace } from "./PlayPlace";
import { Solution } from "./Solution";
import "./page.css";

const text = pageWords(words);

function SudokuPage(): ReactElement {
  const shown = useObservable(place);
  const puzzle = useObservable(solving);
  const [hasEntered, setEntered] = useState(false);
  // Not while rendering: React 18 then misses a store's return to its earlier value.
  useEffect(() => void (shown === "enter" && setEntered(true)), [shown]);
  usePagePictures(takePicture);
  usePastedPuzzles();
  const isPlaying = shown === "play" && !puzzle;
  useEffect(() => followSight(games, isPlaying), [isPlaying]);
  return (
    <>
      <Tabs
        label={text.title}
        value={shown}
        options={PLACES}
        name={(each) => text.places[each]}
        onChange={(next) => (tell(""), place.set(next))}
      />
      {PLACES.map((each) => (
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

// lesson.html
import { type ReactElement, useState } from "react";
import { translated } from "../../common/words/translated";
import { MagicLesson } from "../../puzzles/magic/ui/lesson/MagicLesson";
import { OpeningLesson } from "../../puzzles/minesweeper/ui/lesson/OpeningLesson";
import { SudokuLesson } from "../../puzzles/sudoku/ui/lesson/SudokuLesson";
import { Stack, TabPanel, Tabs } from "../../ui";
import { showPage, wordsOfPage } from "../../ui/page/page";
import "./lessonPage.css";

const LESSONS = { sudoku: SudokuLesson, magic: MagicLesson, minesweeper: OpeningLesson };
type Name = keyof typeof LESSONS;
const NAMES = Object.keys(LESSONS) as Name[];

const titles = translated<Record<Name, string>>(
  { sudoku: "Sudoku", magic: "Magic square", minesweeper: "Minesweeper" },
  { sudoku: "数独", magic: "魔方陣", minesweeper: "マインスイーパ" },
)(wordsOfPage);

const title = translated("Watch a search", "探索を見る")(wordsOfPage);

function LessonPage(): ReactElement {
  // The address names the lesson, so that a teacher can link to one.
  const [shown, setShown] = useState(NAMES.find((name) => location.hash === `#${name}`) ?? NAMES[0]);
  const show = (name: Name): void => {
    history.replaceState(null, "", `#${name}`);
    setShown(name);
  };
  return (
    <>
      <Tabs label={title} value={shown} options={NAMES} name={(name) => titles[name]} onChange={show} />
      {NAMES.map((name) => {
        const Lesson = LESSONS[name];
        return (
          <TabPanel key={name} option={name} hidden={name !== shown}>
            <Stack className="lesson-page page-stage">
              <Lesson words={wordsOfPage} />
            </Stack>
          </TabPanel>
        );
      })}
    </>
  );
}

showPage(title, <LessonPage />);

// A page with nothing but the drawn sudoku, for tests that need no workbook.
import { createRoot } from "react-dom/client";
import { LANGUAGES } from "../../../src/common/words";
import { openGame } from "../../../src/game/record";
import { advise } from "../../../src/puzzles/sudoku/engine/play/advice";
import { sudokuRules } from "../../../src/puzzles/sudoku/engine/play/gameRules";
import { SudokuRunner } from "../../../src/puzzles/sudoku/engine/play/runner";
import { SudokuPlayer } from "../../../src/puzzles/sudoku/ui/board/SudokuPlayer";
import { PuzzleSetter } from "../../../src/puzzles/sudoku/ui/setter/PuzzleSetter";
import { A1, namer } from "../../../src/ui/cellNames";

const root = createRoot(document.querySelector("main")!);

Object.assign(window, {
  set(language = "en") {
    root.render(
      <PuzzleSetter words={LANGUAGES[language]} onPlay={(played) => Object.assign(window, { played })} />,
    );
  },
  play(puzzle, language = "en") {
    const runner = new SudokuRunner(openGame(sudokuRules, { id: "test", setup: { puzzle } }));
    const { size } = runner.game.state.shape;
    root.render(
      <SudokuPlayer
        key={Math.random()}
        runner={runner}
        words={LANGUAGES[language]}
        nameCell={namer({ width: size, height: size }, A1)}
        onHint={(how) => runner[how](async (...rest) => advise(...rest))}
      />,
    );
  },
});

// What the minesweeper tests share. It knows the sheet, the stored format and the library, and nothing of the actions.
import { stateOf, statusOf } from "../../../../src/puzzles/minesweeper/engine";
import { type ExcelKit, type Options, openExcel } from "../../../support/office";

export const GAME_KEY = "cellPuzzles.minesweeper";
export const BEST_KEY = "cellPuzzles.minesweeper.bestTimes";
export const OPTIONS_KEY = "cellPuzzles.minesweeper.preferences";

/** A person's own work. */
export const TABLE = [
  ["Rent", 900],
  ["Food", 310],
];

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

const letters = (column: number) =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** A Classic board whose top-left corner opens the first two rows, and no more. */
export const MINEFIELD = [
  "..........",
  "..........",
  "*.*.*.*.*.",
  "..........",
  "*.*.*.*.*.",
  "..........",
  "..........",
  "*.*.*.*.*.",
  "..........",
  "..........",
];

function toBits(minefield: string) {
  const bytes = Buffer.alloc(Math.ceil(minefield.length / 8));
  [...minefield].forEach((cell, index) => (bytes[index >> 3] |= Number(cell === "*") << (index % 8)));
  return bytes.toString("base64");
}

const KINDS = ["open", "flag", "chord", "hint", "take-back", "pause", "away", "resume"];

/** The stored fields, with the game that they spell and where it stands. */
function decode(json: string) {
  const fields = JSON.parse(json);
  const { width, height, mines, start } = fields;
  const bytes = Buffer.from(fields.minefield ?? "", "base64");
  const minefield =
    fields.minefield &&
    Array.from({ length: width * height }, (_, cell) =>
      (bytes[cell >> 3] >> (cell % 8)) & 1 ? "*" : ".",
    ).join("");
  const cover = start.cover.replace(/(\d+)(.)/g, (_, length, state) => state.repeat(length));
  let at = 0;
  const moves = [...fields.moves.matchAll(/([a-z])(\d*)([+-]\d+)/g)].map(([, initial, cell, delay]) => ({
    kind: KINDS.find((kind) => kind[0] === initial),
    cell: Number(cell),
    at: (at += Number(delay)),
    minefield,
  }));
  const game = {
    start: { ...start, width, height, mines, cover, minefield: start.isLaid ? minefield : null },
    moves,
  };
  const state = stateOf(game as any);
  return { ...fields, ...state, game, status: statusOf(state) };
}

export function player(excel: ExcelKit) {
  const saved = () => decode(excel.properties()[GAME_KEY]);
  const name = (cell: number, { width } = saved()) =>
    `${letters((cell % width) + 1)}${Math.floor(cell / width) + 2}`;
  const known = () => {
    const { sheets } = excel.load("puzzles/minesweeper/actions/sync/sheets");
    return sheets.get(sheets.active.get()?.sheet.id);
  };
  const area = () => `B2:${name(saved().width * saved().height - 1)}`;

  /** The addresses of the cells for which `test` holds, from the stored game. */
  function cells(test: (cell: { isMine: boolean; state: string }) => boolean): string[] {
    const game = saved();
    return [...game.cover].flatMap((state, cell) =>
      test({ isMine: game.minefield?.[cell] === "*", state }) ? [name(cell, game)] : [],
    );
  }

  const self = {
    saved,
    name,
    /** The game that the pane's board shows. */
    onBoard() {
      const game = known()?.game;
      return game && { ...game, game: { start: game.setup.start, moves: game.moves } };
    },
    known,
    statistics: () => {
      const { statisticsOf, minesweeperStatistics } = excel.load("puzzles/minesweeper/device/statistics");
      return statisticsOf(minesweeperStatistics.get());
    },
    mines: () => cells(({ isMine }) => isMine),
    opened: () => cells(({ state }) => state === "o"),
    flags: () => cells(({ state }) => state === "F"),
    safe: () => cells(({ isMine, state }) => !isMine && state === "#"),
    /** The board as it shows: "#" covered, "." blank. */
    view() {
      const formats = excel.numberFormats(area());
      return excel
        .texts(area())
        .map((row, r) => row.map((text, c) => (formats[r][c] === ";;;" ? "#" : text || ".")).join(""));
    },
    state: () => excel.text("D1").slice(2),
    note: () => excel.text("M1").slice(2),
    outcome: () => excel.load("excel/actions/activity").latestOutcome.get(),
    choose: (change: object) => excel.load("puzzles/minesweeper/actions/options").options.change(change),
    async click(...addresses: string[]) {
      for (const address of addresses) {
        excel.click(address);
        await excel.settled();
      }
    },
    /** Slower than an event that is told twice. */
    async clickAgain(address: string) {
      await sleep(200);
      await self.click(address);
    },
    async newGame() {
      await excel.press("newMinesweeper");
      await excel.settled();
    },
    async accept(label: string) {
      const outcome = await self
        .outcome()
        .offers.find((offer) => offer.label === label)
        .run();
      await excel.settled();
      return outcome;
    },
    async win() {
      while (self.safe().length > 0) await self.click(self.safe()[0]);
    },
    /** Starts a game on a known minefield, with `first` opened. */
    async rig(rows = MINEFIELD, first = "B2") {
      const minefield = rows.join("");
      const size = { width: rows[0].length, height: rows.length, mines: minefield.split("*").length - 1 };
      if (rows !== MINEFIELD) await self.choose({ board: "custom", ...size });
      await self.newGame();
      const fields = JSON.parse(excel.properties()[GAME_KEY]);
      const start = { ...fields.start, isLaid: true };
      excel.setProperty(GAME_KEY, JSON.stringify({ ...fields, minefield: toBits(minefield), start }));
      await excel.reloadAddIn();
      await self.click(first);
    },
    /** The cells must be what a fresh drawing of the stored game would give. */
    expectPictureOfStoredGame() {
      const [mines, opened, flags] = [self.mines(), self.opened(), self.flags()].map((list) => new Set(list));
      const game = saved();
      const { width, height } = game;
      const isMine = (row: number, column: number) =>
        row >= 0 &&
        row < height &&
        column >= 0 &&
        column < width &&
        mines.has(name(row * width + column, game));
      const tile = (row: number, column: number) => {
        const address = name(row * width + column, game);
        if (!opened.has(address)) return flags.has(address) ? "⚑" : "#";
        const around = [-1, 0, 1].flatMap((r) => [-1, 0, 1].filter((c) => isMine(row + r, column + c)));
        return String(around.length || ".");
      };
      const expected = Array.from({ length: height }, (_, row) =>
        Array.from({ length: width }, (_, column) => tile(row, column)).join(""),
      );
      expect(self.view()).toEqual(expected);
      const fills = excel.formats(area()).map((row) => row.map(({ fill }) => fill === "#FFFFFF"));
      expect(fills).toEqual(expected.map((row) => [...row].map((shown) => !"#⚑".includes(shown))));
    },
  };
  return self;
}

export async function openWithPlayer(options: Options) {
  const excel = await openExcel({ addIn: true, ...options });
  return { excel, game: player(excel) };
}

/** With a game under way on `MINEFIELD`. */
export async function openRigged(options: Options, choices?: object) {
  const opened = await openWithPlayer(options);
  if (choices) await opened.game.choose(choices);
  await opened.game.rig();
  return opened;
}

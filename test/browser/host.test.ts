import { browserTest } from "../support/browser";
import { PUZZLE, SOLUTION, rowsOf } from "../support/sudoku";

const DIGITS = PUZZLE.replaceAll(".", "0");
const AS_NUMBER = 5.30070000600195e80;
const linesOf = (puzzle: string) => puzzle.match(/.{9}/g)!;
const CLIPBOARD = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

async function typeAt(playground, address: string, keys: string) {
  await playground.click(address);
  // Only the keys that open and close the editor have to wait for a frame.
  for (const entry of keys.split("\n").slice(0, -1)) {
    await playground.type(entry[0]);
    await playground.page.keyboard.type(entry.slice(1));
    // Enter would go to Univer's list of functions, which closes some time after the last key.
    if (entry.startsWith("=")) await playground.page.waitForTimeout(500);
    await playground.type("\n");
  }
}

async function pasteAt(playground, address: string, text: string, html?: string) {
  await playground.click(address);
  await playground.page.evaluate((item) => navigator.clipboard.write([new ClipboardItem(item)]), {
    "text/plain": text,
    ...(html && { "text/html": html }),
  });
  await playground.press("Control+V");
}

browserTest("typing follows Excel's rules", async (playground) => {
  await typeAt(
    playground,
    "A1",
    `${DIGITS}\n${PUZZLE}\n007\n'007\n+1\n-\n50%\n+A3\n1234567890123456789\ntrue\n`,
  );
  const column = [AS_NUMBER, PUZZLE, 7, "007", 1, "-", 0.5, 7, 1234567890123450000];
  await playground.expectValues(
    "A1:A9",
    column.map((value) => [value]),
  );
  expect(await playground.text("A7")).toEqual([["50%"]]);
  expect(await playground.text("A10")).toEqual([["TRUE"]]);

  await typeAt(playground, "A4", "12\n");
  await playground.expectValues("A4", [[12]]);
  await playground.press("Control+Z");
  await playground.expectValues("A4", [["007"]]);
});

browserTest("what is typed with spaces in a formatted cell is no rich text", async (playground) => {
  const inSheet = (work: string) =>
    playground.page.evaluate(`playground.univerAPI.getActiveWorkbook().getActiveSheet().${work}`);
  await inSheet(`getRange("A1:A3").setFontSize(18).setFontWeight("bold") && 0`);
  await playground.click("A1");
  await playground.type("2 3 8\n0 2/3\n1. x\n");
  await playground.expectValues("A1:A3", [["2 3 8"], [2 / 3], ["1. x"]]);
  expect(await inSheet(`getRange("A1:A3").getCellDataGrid().filter(([cell]) => cell.p)`)).toEqual([]);
});

browserTest(
  "a pane that opens with a message gives the keys back to the grid",
  { api: "1.20" },
  async (playground) => {
    await playground.closePane();
    await playground.click("A1");
    await playground.ribbon("solveSudoku");
    await playground.pane.locator("[role=status] [data-code]").waitFor();
    await playground.idle();
    await playground.type("7\n");
    // Solve has selected the place for a puzzle.
    await playground.expectValues("B3", [[7]]);
  },
);

browserTest("pasted text follows Excel's rules", CLIPBOARD, async (playground) => {
  await pasteAt(playground, "A1", DIGITS);
  await pasteAt(playground, "A2", `'${DIGITS}`);
  await pasteAt(playground, "A3", PUZZLE);
  await pasteAt(playground, "A4", DIGITS, `<code>${DIGITS}</code>`);
  await playground.expectValues("A1:A4", [[AS_NUMBER], [DIGITS], [PUZZLE], [AS_NUMBER]]);

  await pasteAt(playground, "B1", `${linesOf(DIGITS).join("\r\n")}\r\n`);
  await playground.expectValues("B1:B10", [...linesOf(DIGITS).map((line) => [Number(line)]), [""]]);

  await playground.fill("E1", [["mine"]]);
  await pasteAt(
    playground,
    "C1",
    rowsOf(PUZZLE)
      .map((row) => row.join("\t"))
      .join("\n"),
  );
  await playground.expectValues("C1:K9", rowsOf(PUZZLE));
  expect((await playground.state()).selection).toBe("C1:K9");
  await playground.press("Control+Z");
  await playground.expectValues("C1:E1", [["", "", "mine"]]);

  await pasteAt(playground, "C1", '"a\t""b"""\t=SUM(\t=1+1');
  await playground.expectValues("C1:E1", [['a\t"b"', "=SUM(", 2]]);

  // A copied cell is not parsed again.
  await playground.click("A2");
  await playground.press("Control+C");
  await playground.click("A6");
  await playground.press("Control+V");
  await playground.expectValues("A6", [[DIGITS]]);
});

browserTest("typed functions follow edits, say what is wrong, and survive a reload", async (playground) => {
  const magic = [[16, 2, 3, 13]];
  await playground.fill("B3:J11", rowsOf(PUZZLE));
  await typeAt(playground, "B13", "=PUZZLE.SUDOKU(B3:J11)\n");
  await typeAt(playground, "A1", "=puzzle.sudoku.count(B3:J11)\n");
  await typeAt(playground, "B24", "=PUZZLE.MAGIC(4)\n");
  await playground.expectValues("B13:J21", rowsOf(SOLUTION));
  await playground.expectValues("A1", [[1]]);
  await playground.expectValues("B24:E24", magic);

  await typeAt(playground, "D3", "5\n");
  await playground.expectValues("A1", [[0]]);
  await playground.expectValues("C13", [[""]]);
  await playground.click("B13");
  await playground.page.getByText(/cells clash/).waitFor();

  await typeAt(playground, "D3", "4\n");
  await playground.expectValues("B13:J21", rowsOf(SOLUTION));
  await playground.closePane();
  await playground.reload();
  await playground.expectValues("B13:J21", rowsOf(SOLUTION));
  await playground.expectValues("B24:E24", magic);
  await typeAt(playground, "D3", "5\n");
  await playground.expectValues("A1", [[0]]);
});

browserTest("a function is filled down a thousand rows", CLIPBOARD, async (playground) => {
  // Each row has the digits under other names, so each has a solution of its own.
  const renamed = (puzzle: string, row: number) =>
    puzzle.replace(/[1-9]/g, (digit) => String(((Number(digit) + row) % 9) + 1));
  const column = (puzzle: string) => Array.from({ length: 1000 }, (_, row) => [renamed(puzzle, row)]);
  await pasteAt(playground, "A1", column(PUZZLE).join("\n"));
  await typeAt(playground, "B1", "=PUZZLE.SUDOKU(A1)\n");
  await playground.expectValues("B1", [column(SOLUTION)[0]]);
  await playground.page.evaluate(() => {
    (window as any).playground.univerAPI.getActiveWorkbook().getActiveSheet().getRange("B1:B1000").activate();
  });
  await playground.press("Control+D");
  const solutions = column(SOLUTION);
  await playground.expectValues("B1:B1000", solutions);

  await pasteAt(playground, "A2", PUZZLE);
  solutions[1] = [SOLUTION];
  await playground.expectValues("B1:B1000", solutions);
  await playground.reload();
  await playground.expectValues("B1:B1000", solutions);
});

browserTest("shapes are drawn, and a click that slips is no click", async (playground) => {
  const pane = await playground.paneFrame();
  await pane.evaluate(() =>
    Excel.run(async ({ workbook }) => {
      const sheet = workbook.worksheets.getActiveWorksheet();
      const cell = sheet.getRange("C3").load("left,top,width,height");
      const clicks: string[] = ((window as any).clicks = []);
      sheet.onSingleClicked.add(async ({ address }) => clicks.push(address));
      await workbook.context.sync();
      const { left, top, width, height } = cell;
      const box = sheet.shapes.addTextBox("17");
      box.set({ left, top, width, height });
      box.fill.setSolidColor("#FF0000");
      sheet.shapes.addLine(left, top + 40, left + 90, top + 70).lineFormat.dashStyle = "Dash";
      sheet.getRange("E5:F6").format.borders.getItem("DiagonalDown").style = "Dash";
    }),
  );
  const colourAt = ({ x, y }) => {
    const canvas = document.querySelector<HTMLCanvasElement>("#grid canvas[id^=univer-sheet-main]")!;
    const { left, top } = canvas.getBoundingClientRect();
    return [...canvas.getContext("2d")!.getImageData(x - left + 20, y - top, 1, 1).data];
  };
  const middle = await playground.pointOf("C3");
  await playground.until(async () =>
    expect(await playground.page.evaluate(colourAt, middle)).toEqual([255, 0, 0, 255]),
  );
  await playground.slip("A5");
  await playground.click("A7");
  expect(await pane.evaluate(() => (window as any).clicks)).toEqual(["A7"]);
});

browserTest(
  "on desktop the pane cannot download or open a window, and can open the browser",
  async (playground) => {
    const { page } = playground;
    const downloads: unknown[] = [];
    page.on("download", (download) => downloads.push(download));
    const opened = page.context().waitForEvent("page");
    const pane = await playground.paneFrame();
    await pane.evaluate(() => {
      const href = URL.createObjectURL(new Blob(["text"]));
      Object.assign(document.createElement("a"), { href, download: "file.txt" }).click();
      open("help.html#popup");
      Office.context.ui.openBrowserWindow(new URL("help.html#top", location.href).href);
    });
    await (await opened).waitForURL(/help\.html#top$/);
    expect(downloads).toEqual([]);
    expect(
      playground.errors.splice(0).filter((error) => !/Download is disallowed|Blocked opening/.test(error)),
    ).toEqual([]);
  },
);

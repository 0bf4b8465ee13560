<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
           xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
           xsi:type="TaskPaneApp">
  <Id>b8433db8-d4f1-496a-8451-d340888e7425</Id>
  <!-- Office reads a changed manifest only if this number is raised. -->
  <Version>1.2.0.0</Version>
  <ProviderName>Cell Puzzles</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Cell Puzzles">
    <Override Locale="ja-JP" Value="セルパズル"/>
  </DisplayName>
  <Description DefaultValue="Solve, play and print sudoku, minesweeper and magic squares in your workbook.">
    <Override Locale="ja-JP" Value="数独、マインスイーパ、魔方陣を、ブックの中で解いて、遊んで、印刷できます。"/>
  </Description>
  <IconUrl DefaultValue="https://localhost:3000/assets/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3000/assets/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3000/support.html">
    <Override Locale="ja-JP" Value="https://localhost:3000/support.ja.html"/>
  </SupportUrl>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets>
      <Set Name="ExcelApi" MinVersion="1.14"/>
      <Set Name="SharedRuntime" MinVersion="1.1"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3000/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <!-- The pane, the commands and the functions share one runtime only if all of them name page.url. -->
        <Runtimes>
          <Runtime resid="page.url" lifetime="long"/>
        </Runtimes>
        <AllFormFactors>
          <ExtensionPoint xsi:type="CustomFunctions">
            <Script>
              <SourceLocation resid="script.url"/>
            </Script>
            <Page>
              <SourceLocation resid="page.url"/>
            </Page>
            <Metadata>
              <SourceLocation resid="functions.url"/>
            </Metadata>
            <Namespace resid="namespace"/>
          </ExtensionPoint>
        </AllFormFactors>
        <DesktopFormFactor>
          <GetStarted>
            <Title resid="name"/>
            <Description resid="getStarted"/>
            <LearnMoreUrl resid="help.url"/>
          </GetStarted>
          <FunctionFile resid="page.url"/>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <CustomTab id="CellPuzzles.tab">
              <Group id="CellPuzzles.sudoku">
                <Label resid="sudoku.label"/>
                <Icon>
                  <bt:Image size="16" resid="sudoku.16"/>
                  <bt:Image size="32" resid="sudoku.32"/>
                  <bt:Image size="80" resid="sudoku.80"/>
                </Icon>
                <Control xsi:type="Button" id="CellPuzzles.solveSudoku">
                  <Label resid="solveSudoku.label"/>
                  <Supertip>
                    <Title resid="solveSudoku.label"/>
                    <Description resid="solveSudoku.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="solve.16"/>
                    <bt:Image size="32" resid="solve.32"/>
                    <bt:Image size="80" resid="solve.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>solveSudoku</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="CellPuzzles.newSudokuSheet">
                  <Label resid="newSudokuSheet.label"/>
                  <Supertip>
                    <Title resid="newSudokuSheet.label"/>
                    <Description resid="newSudokuSheet.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="sudoku.16"/>
                    <bt:Image size="32" resid="sudoku.32"/>
                    <bt:Image size="80" resid="sudoku.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>newSudokuSheet</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Menu" id="CellPuzzles.level">
                  <Label resid="level.label"/>
                  <Supertip>
                    <Title resid="level.label"/>
                    <Description resid="level.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="level.16"/>
                    <bt:Image size="32" resid="level.32"/>
                    <bt:Image size="80" resid="level.80"/>
                  </Icon>
                  <Items>
                    <Item id="CellPuzzles.newSudokuEasy">
                      <Label resid="newSudokuEasy.label"/>
                      <Supertip>
                        <Title resid="newSudokuEasy.label"/>
                        <Description resid="level.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudokuEasy</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudokuMedium">
                      <Label resid="newSudokuMedium.label"/>
                      <Supertip>
                        <Title resid="newSudokuMedium.label"/>
                        <Description resid="level.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudokuMedium</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudokuHard">
                      <Label resid="newSudokuHard.label"/>
                      <Supertip>
                        <Title resid="newSudokuHard.label"/>
                        <Description resid="level.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudokuHard</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudokuExpert">
                      <Label resid="newSudokuExpert.label"/>
                      <Supertip>
                        <Title resid="newSudokuExpert.label"/>
                        <Description resid="level.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudokuExpert</FunctionName>
                      </Action>
                    </Item>
                  </Items>
                </Control>
                <Control xsi:type="Menu" id="CellPuzzles.kind">
                  <Label resid="kind.label"/>
                  <Supertip>
                    <Title resid="kind.label"/>
                    <Description resid="kind.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="kind.16"/>
                    <bt:Image size="32" resid="kind.32"/>
                    <bt:Image size="80" resid="kind.80"/>
                  </Icon>
                  <Items>
                    <Item id="CellPuzzles.newSudokuClassic">
                      <Label resid="newSudokuClassic.label"/>
                      <Supertip>
                        <Title resid="newSudokuClassic.label"/>
                        <Description resid="kind.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudokuClassic</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudoku4">
                      <Label resid="newSudoku4.label"/>
                      <Supertip>
                        <Title resid="newSudoku4.label"/>
                        <Description resid="kind.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudoku4</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudoku6">
                      <Label resid="newSudoku6.label"/>
                      <Supertip>
                        <Title resid="newSudoku6.label"/>
                        <Description resid="kind.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudoku6</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudoku16">
                      <Label resid="newSudoku16.label"/>
                      <Supertip>
                        <Title resid="newSudoku16.label"/>
                        <Description resid="kind.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudoku16</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudokuDiagonal">
                      <Label resid="newSudokuDiagonal.label"/>
                      <Supertip>
                        <Title resid="newSudokuDiagonal.label"/>
                        <Description resid="kind.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudokuDiagonal</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudokuJigsaw">
                      <Label resid="newSudokuJigsaw.label"/>
                      <Supertip>
                        <Title resid="newSudokuJigsaw.label"/>
                        <Description resid="kind.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudokuJigsaw</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newSudokuKiller">
                      <Label resid="newSudokuKiller.label"/>
                      <Supertip>
                        <Title resid="newSudokuKiller.label"/>
                        <Description resid="kind.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newSudokuKiller</FunctionName>
                      </Action>
                    </Item>
                  </Items>
                </Control>
                <Control xsi:type="Button" id="CellPuzzles.sudokuHint">
                  <Label resid="sudokuHint.label"/>
                  <Supertip>
                    <Title resid="sudokuHint.label"/>
                    <Description resid="sudokuHint.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="hint.16"/>
                    <bt:Image size="32" resid="hint.32"/>
                    <bt:Image size="80" resid="hint.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>sudokuHint</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="CellPuzzles.checkSudoku">
                  <Label resid="checkSudoku.label"/>
                  <Supertip>
                    <Title resid="checkSudoku.label"/>
                    <Description resid="checkSudoku.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="check.16"/>
                    <bt:Image size="32" resid="check.32"/>
                    <bt:Image size="80" resid="check.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>checkSudoku</FunctionName>
                  </Action>
                </Control>
              </Group>
              <Group id="CellPuzzles.minesweeper">
                <Label resid="minesweeper.label"/>
                <Icon>
                  <bt:Image size="16" resid="mine.16"/>
                  <bt:Image size="32" resid="mine.32"/>
                  <bt:Image size="80" resid="mine.80"/>
                </Icon>
                <Control xsi:type="Button" id="CellPuzzles.newMinesweeper">
                  <Label resid="newMinesweeper.label"/>
                  <Supertip>
                    <Title resid="newMinesweeper.label"/>
                    <Description resid="newMinesweeper.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="mine.16"/>
                    <bt:Image size="32" resid="mine.32"/>
                    <bt:Image size="80" resid="mine.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>newMinesweeper</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Menu" id="CellPuzzles.board">
                  <Label resid="board.label"/>
                  <Supertip>
                    <Title resid="board.label"/>
                    <Description resid="board.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="board.16"/>
                    <bt:Image size="32" resid="board.32"/>
                    <bt:Image size="80" resid="board.80"/>
                  </Icon>
                  <Items>
                    <Item id="CellPuzzles.newMinesweeperClassic">
                      <Label resid="newMinesweeperClassic.label"/>
                      <Supertip>
                        <Title resid="newMinesweeperClassic.label"/>
                        <Description resid="board.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newMinesweeperClassic</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newMinesweeperBeginner">
                      <Label resid="newMinesweeperBeginner.label"/>
                      <Supertip>
                        <Title resid="newMinesweeperBeginner.label"/>
                        <Description resid="board.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newMinesweeperBeginner</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newMinesweeperIntermediate">
                      <Label resid="newMinesweeperIntermediate.label"/>
                      <Supertip>
                        <Title resid="newMinesweeperIntermediate.label"/>
                        <Description resid="board.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newMinesweeperIntermediate</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.newMinesweeperExpert">
                      <Label resid="newMinesweeperExpert.label"/>
                      <Supertip>
                        <Title resid="newMinesweeperExpert.label"/>
                        <Description resid="board.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>newMinesweeperExpert</FunctionName>
                      </Action>
                    </Item>
                  </Items>
                </Control>
                <Control xsi:type="Button" id="CellPuzzles.toggleFlagMode">
                  <Label resid="toggleFlagMode.label"/>
                  <Supertip>
                    <Title resid="toggleFlagMode.label"/>
                    <Description resid="toggleFlagMode.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="flag.16"/>
                    <bt:Image size="32" resid="flag.32"/>
                    <bt:Image size="80" resid="flag.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>toggleFlagMode</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="CellPuzzles.minesweeperHint">
                  <Label resid="minesweeperHint.label"/>
                  <Supertip>
                    <Title resid="minesweeperHint.label"/>
                    <Description resid="minesweeperHint.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="mineHint.16"/>
                    <bt:Image size="32" resid="mineHint.32"/>
                    <bt:Image size="80" resid="mineHint.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>minesweeperHint</FunctionName>
                  </Action>
                </Control>
              </Group>
              <Group id="CellPuzzles.magic">
                <Label resid="magic.label"/>
                <Icon>
                  <bt:Image size="16" resid="magic.16"/>
                  <bt:Image size="32" resid="magic.32"/>
                  <bt:Image size="80" resid="magic.80"/>
                </Icon>
                <Control xsi:type="Button" id="CellPuzzles.insertMagicSquare">
                  <Label resid="insertMagicSquare.label"/>
                  <Supertip>
                    <Title resid="insertMagicSquare.label"/>
                    <Description resid="insertMagicSquare.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="magic.16"/>
                    <bt:Image size="32" resid="magic.32"/>
                    <bt:Image size="80" resid="magic.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>insertMagicSquare</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="CellPuzzles.checkMagicSquare">
                  <Label resid="checkMagicSquare.label"/>
                  <Supertip>
                    <Title resid="checkMagicSquare.label"/>
                    <Description resid="checkMagicSquare.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="magicCheck.16"/>
                    <bt:Image size="32" resid="magicCheck.32"/>
                    <bt:Image size="80" resid="magicCheck.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>checkMagicSquare</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="CellPuzzles.completeMagicSquare">
                  <Label resid="completeMagicSquare.label"/>
                  <Supertip>
                    <Title resid="completeMagicSquare.label"/>
                    <Description resid="completeMagicSquare.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="complete.16"/>
                    <bt:Image size="32" resid="complete.32"/>
                    <bt:Image size="80" resid="complete.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>completeMagicSquare</FunctionName>
                  </Action>
                </Control>
              </Group>
              <Group id="CellPuzzles.pane">
                <Label resid="pane.label"/>
                <Icon>
                  <bt:Image size="16" resid="icon.16"/>
                  <bt:Image size="32" resid="icon.32"/>
                  <bt:Image size="80" resid="icon.80"/>
                </Icon>
                <Control xsi:type="Menu" id="CellPuzzles.print">
                  <Label resid="print.label"/>
                  <Supertip>
                    <Title resid="print.label"/>
                    <Description resid="print.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="print.16"/>
                    <bt:Image size="32" resid="print.32"/>
                    <bt:Image size="80" resid="print.80"/>
                  </Icon>
                  <Items>
                    <Item id="CellPuzzles.printSudokuBook">
                      <Label resid="printSudokuBook.label"/>
                      <Supertip>
                        <Title resid="printSudokuBook.label"/>
                        <Description resid="print.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>printSudokuBook</FunctionName>
                      </Action>
                    </Item>
                    <Item id="CellPuzzles.printMagicWorksheets">
                      <Label resid="printMagicWorksheets.label"/>
                      <Supertip>
                        <Title resid="printMagicWorksheets.label"/>
                        <Description resid="print.tip"/>
                      </Supertip>
                      <Action xsi:type="ExecuteFunction">
                        <FunctionName>printMagicWorksheets</FunctionName>
                      </Action>
                    </Item>
                  </Items>
                </Control>
                <Control xsi:type="Button" id="CellPuzzles.showPane">
                  <Label resid="showPane.label"/>
                  <Supertip>
                    <Title resid="showPane.label"/>
                    <Description resid="showPane.tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="icon.16"/>
                    <bt:Image size="32" resid="icon.32"/>
                    <bt:Image size="80" resid="icon.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="page.url"/>
                  </Action>
                </Control>
              </Group>
              <Label resid="name"/>
            </CustomTab>
          </ExtensionPoint>
          <ExtensionPoint xsi:type="ContextMenu">
            <OfficeMenu id="ContextMenuCell">
              <Control xsi:type="Menu" id="CellPuzzles.cellMenu">
                <Label resid="minesweeper.label"/>
                <Supertip>
                  <Title resid="minesweeper.label"/>
                  <Description resid="minesweeper.tip"/>
                </Supertip>
                <Icon>
                  <bt:Image size="16" resid="mine.16"/>
                  <bt:Image size="32" resid="mine.32"/>
                  <bt:Image size="80" resid="mine.80"/>
                </Icon>
                <Items>
                  <Item id="CellPuzzles.openCell">
                    <Label resid="openCell.label"/>
                    <Supertip>
                      <Title resid="openCell.label"/>
                      <Description resid="openCell.tip"/>
                    </Supertip>
                    <Action xsi:type="ExecuteFunction">
                      <FunctionName>openCell</FunctionName>
                    </Action>
                  </Item>
                  <Item id="CellPuzzles.flagCell">
                    <Label resid="flagCell.label"/>
                    <Supertip>
                      <Title resid="flagCell.label"/>
                      <Description resid="flagCell.tip"/>
                    </Supertip>
                    <Action xsi:type="ExecuteFunction">
                      <FunctionName>flagCell</FunctionName>
                    </Action>
                  </Item>
                </Items>
              </Control>
            </OfficeMenu>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="icon.16" DefaultValue="https://localhost:3000/assets/icon-16.png"/>
        <bt:Image id="icon.32" DefaultValue="https://localhost:3000/assets/icon-32.png"/>
        <bt:Image id="icon.80" DefaultValue="https://localhost:3000/assets/icon-80.png"/>
        <bt:Image id="solve.16" DefaultValue="https://localhost:3000/assets/solve-16.png"/>
        <bt:Image id="solve.32" DefaultValue="https://localhost:3000/assets/solve-32.png"/>
        <bt:Image id="solve.80" DefaultValue="https://localhost:3000/assets/solve-80.png"/>
        <bt:Image id="sudoku.16" DefaultValue="https://localhost:3000/assets/sudoku-16.png"/>
        <bt:Image id="sudoku.32" DefaultValue="https://localhost:3000/assets/sudoku-32.png"/>
        <bt:Image id="sudoku.80" DefaultValue="https://localhost:3000/assets/sudoku-80.png"/>
        <bt:Image id="hint.16" DefaultValue="https://localhost:3000/assets/hint-16.png"/>
        <bt:Image id="hint.32" DefaultValue="https://localhost:3000/assets/hint-32.png"/>
        <bt:Image id="hint.80" DefaultValue="https://localhost:3000/assets/hint-80.png"/>
        <bt:Image id="check.16" DefaultValue="https://localhost:3000/assets/check-16.png"/>
        <bt:Image id="check.32" DefaultValue="https://localhost:3000/assets/check-32.png"/>
        <bt:Image id="check.80" DefaultValue="https://localhost:3000/assets/check-80.png"/>
        <bt:Image id="mine.16" DefaultValue="https://localhost:3000/assets/mine-16.png"/>
        <bt:Image id="mine.32" DefaultValue="https://localhost:3000/assets/mine-32.png"/>
        <bt:Image id="mine.80" DefaultValue="https://localhost:3000/assets/mine-80.png"/>
        <bt:Image id="flag.16" DefaultValue="https://localhost:3000/assets/flag-16.png"/>
        <bt:Image id="flag.32" DefaultValue="https://localhost:3000/assets/flag-32.png"/>
        <bt:Image id="flag.80" DefaultValue="https://localhost:3000/assets/flag-80.png"/>
        <bt:Image id="magic.16" DefaultValue="https://localhost:3000/assets/magic-16.png"/>
        <bt:Image id="magic.32" DefaultValue="https://localhost:3000/assets/magic-32.png"/>
        <bt:Image id="magic.80" DefaultValue="https://localhost:3000/assets/magic-80.png"/>
        <bt:Image id="complete.16" DefaultValue="https://localhost:3000/assets/complete-16.png"/>
        <bt:Image id="complete.32" DefaultValue="https://localhost:3000/assets/complete-32.png"/>
        <bt:Image id="complete.80" DefaultValue="https://localhost:3000/assets/complete-80.png"/>
        <bt:Image id="level.16" DefaultValue="https://localhost:3000/assets/level-16.png"/>
        <bt:Image id="level.32" DefaultValue="https://localhost:3000/assets/level-32.png"/>
        <bt:Image id="level.80" DefaultValue="https://localhost:3000/assets/level-80.png"/>
        <bt:Image id="kind.16" DefaultValue="https://localhost:3000/assets/kind-16.png"/>
        <bt:Image id="kind.32" DefaultValue="https://localhost:3000/assets/kind-32.png"/>
        <bt:Image id="kind.80" DefaultValue="https://localhost:3000/assets/kind-80.png"/>
        <bt:Image id="board.16" DefaultValue="https://localhost:3000/assets/board-16.png"/>
        <bt:Image id="board.32" DefaultValue="https://localhost:3000/assets/board-32.png"/>
        <bt:Image id="board.80" DefaultValue="https://localhost:3000/assets/board-80.png"/>
        <bt:Image id="print.16" DefaultValue="https://localhost:3000/assets/print-16.png"/>
        <bt:Image id="print.32" DefaultValue="https://localhost:3000/assets/print-32.png"/>
        <bt:Image id="print.80" DefaultValue="https://localhost:3000/assets/print-80.png"/>
        <bt:Image id="mineHint.16" DefaultValue="https://localhost:3000/assets/mineHint-16.png"/>
        <bt:Image id="mineHint.32" DefaultValue="https://localhost:3000/assets/mineHint-32.png"/>
        <bt:Image id="mineHint.80" DefaultValue="https://localhost:3000/assets/mineHint-80.png"/>
        <bt:Image id="magicCheck.16" DefaultValue="https://localhost:3000/assets/magicCheck-16.png"/>
        <bt:Image id="magicCheck.32" DefaultValue="https://localhost:3000/assets/magicCheck-32.png"/>
        <bt:Image id="magicCheck.80" DefaultValue="https://localhost:3000/assets/magicCheck-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="page.url" DefaultValue="https://localhost:3000/taskpane.html"/>
        <bt:Url id="script.url" DefaultValue="https://localhost:3000/addin.js"/>
        <bt:Url id="functions.url" DefaultValue="https://localhost:3000/functions.json">
          <bt:Override Locale="ja-JP" Value="https://localhost:3000/functions.ja.json"/>
        </bt:Url>
        <bt:Url id="help.url" DefaultValue="https://localhost:3000/help.html">
          <bt:Override Locale="ja-JP" Value="https://localhost:3000/help.ja.html"/>
        </bt:Url>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="namespace" DefaultValue="PUZZLE"/>
        <bt:String id="name" DefaultValue="Cell Puzzles">
          <bt:Override Locale="ja-JP" Value="セルパズル"/>
        </bt:String>
        <bt:String id="sudoku.label" DefaultValue="Sudoku">
          <bt:Override Locale="ja-JP" Value="数独"/>
        </bt:String>
        <bt:String id="minesweeper.label" DefaultValue="Minesweeper">
          <bt:Override Locale="ja-JP" Value="マインスイーパ"/>
        </bt:String>
        <bt:String id="magic.label" DefaultValue="Magic square">
          <bt:Override Locale="ja-JP" Value="魔方陣"/>
        </bt:String>
        <bt:String id="pane.label" DefaultValue="More">
          <bt:Override Locale="ja-JP" Value="その他"/>
        </bt:String>
        <bt:String id="solveSudoku.label" DefaultValue="Solve">
          <bt:Override Locale="ja-JP" Value="解く"/>
        </bt:String>
        <bt:String id="newSudokuSheet.label" DefaultValue="New sudoku">
          <bt:Override Locale="ja-JP" Value="新しい数独"/>
        </bt:String>
        <bt:String id="sudokuHint.label" DefaultValue="Hint">
          <bt:Override Locale="ja-JP" Value="ヒント"/>
        </bt:String>
        <bt:String id="checkSudoku.label" DefaultValue="Check">
          <bt:Override Locale="ja-JP" Value="答え合わせ"/>
        </bt:String>
        <bt:String id="newMinesweeper.label" DefaultValue="New game">
          <bt:Override Locale="ja-JP" Value="新しいゲーム"/>
        </bt:String>
        <bt:String id="toggleFlagMode.label" DefaultValue="Open/Flag">
          <bt:Override Locale="ja-JP" Value="開く／旗"/>
        </bt:String>
        <bt:String id="minesweeperHint.label" DefaultValue="Hint">
          <bt:Override Locale="ja-JP" Value="ヒント"/>
        </bt:String>
        <bt:String id="openCell.label" DefaultValue="Open cell">
          <bt:Override Locale="ja-JP" Value="マスを開く"/>
        </bt:String>
        <bt:String id="flagCell.label" DefaultValue="Flag cell">
          <bt:Override Locale="ja-JP" Value="旗を立てる"/>
        </bt:String>
        <bt:String id="insertMagicSquare.label" DefaultValue="Insert">
          <bt:Override Locale="ja-JP" Value="挿入"/>
        </bt:String>
        <bt:String id="checkMagicSquare.label" DefaultValue="Check">
          <bt:Override Locale="ja-JP" Value="判定"/>
        </bt:String>
        <bt:String id="completeMagicSquare.label" DefaultValue="Complete">
          <bt:Override Locale="ja-JP" Value="空欄を埋める"/>
        </bt:String>
        <bt:String id="showPane.label" DefaultValue="Show pane">
          <bt:Override Locale="ja-JP" Value="作業ウィンドウ"/>
        </bt:String>
        <bt:String id="level.label" DefaultValue="Level">
          <bt:Override Locale="ja-JP" Value="難易度"/>
        </bt:String>
        <bt:String id="newSudokuEasy.label" DefaultValue="Easy">
          <bt:Override Locale="ja-JP" Value="初級"/>
        </bt:String>
        <bt:String id="newSudokuMedium.label" DefaultValue="Medium">
          <bt:Override Locale="ja-JP" Value="中級"/>
        </bt:String>
        <bt:String id="newSudokuHard.label" DefaultValue="Hard">
          <bt:Override Locale="ja-JP" Value="上級"/>
        </bt:String>
        <bt:String id="newSudokuExpert.label" DefaultValue="Expert">
          <bt:Override Locale="ja-JP" Value="難問"/>
        </bt:String>
        <bt:String id="kind.label" DefaultValue="Kind">
          <bt:Override Locale="ja-JP" Value="種類"/>
        </bt:String>
        <bt:String id="newSudokuClassic.label" DefaultValue="Classic 9×9">
          <bt:Override Locale="ja-JP" Value="標準 9×9"/>
        </bt:String>
        <bt:String id="newSudoku4.label" DefaultValue="4×4 for children">
          <bt:Override Locale="ja-JP" Value="4×4（こども向け）"/>
        </bt:String>
        <bt:String id="newSudoku6.label" DefaultValue="6×6 for children">
          <bt:Override Locale="ja-JP" Value="6×6（こども向け）"/>
        </bt:String>
        <bt:String id="newSudoku16.label" DefaultValue="16×16">
          <bt:Override Locale="ja-JP" Value="16×16（大判）"/>
        </bt:String>
        <bt:String id="newSudokuDiagonal.label" DefaultValue="Diagonal">
          <bt:Override Locale="ja-JP" Value="対角線"/>
        </bt:String>
        <bt:String id="newSudokuJigsaw.label" DefaultValue="Jigsaw">
          <bt:Override Locale="ja-JP" Value="ジグソー"/>
        </bt:String>
        <bt:String id="newSudokuKiller.label" DefaultValue="Killer">
          <bt:Override Locale="ja-JP" Value="キラー"/>
        </bt:String>
        <bt:String id="board.label" DefaultValue="Board">
          <bt:Override Locale="ja-JP" Value="盤面"/>
        </bt:String>
        <bt:String id="newMinesweeperClassic.label" DefaultValue="Classic 10×10">
          <bt:Override Locale="ja-JP" Value="クラシック 10×10"/>
        </bt:String>
        <bt:String id="newMinesweeperBeginner.label" DefaultValue="Beginner 9×9">
          <bt:Override Locale="ja-JP" Value="初級 9×9"/>
        </bt:String>
        <bt:String id="newMinesweeperIntermediate.label" DefaultValue="Intermediate 16×16">
          <bt:Override Locale="ja-JP" Value="中級 16×16"/>
        </bt:String>
        <bt:String id="newMinesweeperExpert.label" DefaultValue="Expert 30×16">
          <bt:Override Locale="ja-JP" Value="上級 30×16"/>
        </bt:String>
        <bt:String id="print.label" DefaultValue="Print">
          <bt:Override Locale="ja-JP" Value="印刷"/>
        </bt:String>
        <bt:String id="printSudokuBook.label" DefaultValue="Sudoku book…">
          <bt:Override Locale="ja-JP" Value="数独の問題集…"/>
        </bt:String>
        <bt:String id="printMagicWorksheets.label" DefaultValue="Magic square worksheets…">
          <bt:Override Locale="ja-JP" Value="魔方陣のプリント…"/>
        </bt:String>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="getStarted" DefaultValue="Open the Cell Puzzles tab on the ribbon and choose a puzzle.">
          <bt:Override Locale="ja-JP" Value="リボンの［セルパズル］タブを開いて、パズルを選んでください。"/>
        </bt:String>
        <bt:String id="minesweeper.tip" DefaultValue="Opens or flags the selected cell of a minesweeper game.">
          <bt:Override Locale="ja-JP" Value="マインスイーパで、選択しているマスを開く、または旗を立てます。"/>
        </bt:String>
        <bt:String id="solveSudoku.tip" DefaultValue="Solves the sudoku in B3:J11 and writes the answer to B13:J21.">
          <bt:Override Locale="ja-JP" Value="B3:J11 の数独を解き、答えを B13:J21 に書き込みます。"/>
        </bt:String>
        <bt:String id="newSudokuSheet.tip" DefaultValue="Adds a sheet with a new sudoku, of the level and kind last chosen.">
          <bt:Override Locale="ja-JP" Value="最後に選んだ難易度と種類の数独を、新しいシートに作ります。"/>
        </bt:String>
        <bt:String id="sudokuHint.tip" DefaultValue="Says where to look. Press again for the technique, then for the reasoning.">
          <bt:Override Locale="ja-JP" Value="注目する場所を示します。もう一度押すと解法名、さらに押すと考え方を示します。"/>
        </bt:String>
        <bt:String id="checkSudoku.tip" DefaultValue="Marks wrong entries without giving the answer.">
          <bt:Override Locale="ja-JP" Value="答えは明かさずに、間違っている数字に印を付けます。"/>
        </bt:String>
        <bt:String id="newMinesweeper.tip" DefaultValue="Starts a game of minesweeper on a sheet of its own.">
          <bt:Override Locale="ja-JP" Value="専用のシートでマインスイーパを始めます。"/>
        </bt:String>
        <bt:String id="toggleFlagMode.tip" DefaultValue="Switches between opening cells and flagging them.">
          <bt:Override Locale="ja-JP" Value="マスを開く操作と旗を立てる操作を切り替えます。"/>
        </bt:String>
        <bt:String id="minesweeperHint.tip" DefaultValue="Names a safe cell, or the best guess and its risk.">
          <bt:Override Locale="ja-JP" Value="安全なマスを示します。なければ、最善の推測とその危険度を示します。"/>
        </bt:String>
        <bt:String id="openCell.tip" DefaultValue="Opens the selected cell.">
          <bt:Override Locale="ja-JP" Value="選択しているマスを開きます。"/>
        </bt:String>
        <bt:String id="flagCell.tip" DefaultValue="Puts a flag on the selected cell, or takes it off.">
          <bt:Override Locale="ja-JP" Value="選択しているマスに旗を立てる、または外します。"/>
        </bt:String>
        <bt:String id="insertMagicSquare.tip" DefaultValue="Fills the selected square range with a magic square. From one cell, it uses the order set in the pane.">
          <bt:Override Locale="ja-JP" Value="選択した正方形の範囲に魔方陣を入れます。セルを 1 つだけ選んだときは、作業ウィンドウの次数を使います。"/>
        </bt:String>
        <bt:String id="checkMagicSquare.tip" DefaultValue="Says whether the selected range is a magic square, and of what kinds.">
          <bt:Override Locale="ja-JP" Value="選択した範囲が魔方陣かどうかと、その種類を調べます。"/>
        </bt:String>
        <bt:String id="completeMagicSquare.tip" DefaultValue="Fills the blanks of the selected square so that it is magic.">
          <bt:Override Locale="ja-JP" Value="選択した範囲の空欄を埋めて、魔方陣を完成させます。"/>
        </bt:String>
        <bt:String id="showPane.tip" DefaultValue="Opens the Cell Puzzles pane, with all the puzzles’ tools and settings.">
          <bt:Override Locale="ja-JP" Value="すべての機能と設定がある、セルパズルの作業ウィンドウを開きます。"/>
        </bt:String>
        <bt:String id="level.tip" DefaultValue="Adds a sheet with a new sudoku of this level, and keeps the level for New sudoku.">
          <bt:Override Locale="ja-JP" Value="この難易度の数独を新しいシートに作ります。［新しい数独］の難易度もこれに変わります。"/>
        </bt:String>
        <bt:String id="kind.tip" DefaultValue="Adds a sheet with a new sudoku of this kind, and keeps the kind for New sudoku. The pane has more.">
          <bt:Override Locale="ja-JP" Value="この種類の数独を新しいシートに作ります。［新しい数独］の種類もこれに変わります。ほかの種類は作業ウィンドウにあります。"/>
        </bt:String>
        <bt:String id="board.tip" DefaultValue="Starts a game on this board, and keeps the board for New game.">
          <bt:Override Locale="ja-JP" Value="この盤面でゲームを始めます。［新しいゲーム］の盤面もこれに変わります。"/>
        </bt:String>
        <bt:String id="print.tip" DefaultValue="Opens the settings for a PDF, a workbook or a sheet to print.">
          <bt:Override Locale="ja-JP" Value="印刷用の PDF、ブック、シートを作る設定を開きます。"/>
        </bt:String>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
  <!-- The shortcuts' names are in both languages at once: a resources file cannot say which locale it is for. -->
  <ExtendedOverrides Url="https://localhost:3000/shortcuts.json"/>
</OfficeApp>

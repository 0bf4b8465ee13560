const count = (amount: number, one: string): string => `${amount} ${one}${amount === 1 ? "" : "s"}`;

export const sudokuStudy = {
  steps: {
    title: "Explain this puzzle",
    note: "Lists every technique that applies to the active sudoku as it stands, easiest first.",
    find: "Find all steps",
    found: (steps: number, techniques: number): string =>
      `Found ${count(steps, "step")} of ${count(techniques, "technique")}.`,
    none: "No technique applies here. Ask for a hint to go on.",
    stale: "The grid has changed since these steps were found, so nothing was applied. Find them again.",
    technique: "Technique",
    step: "Step",
    apply: "Apply this step",
    applied: (name: string, result: string): string => `Applied ${name}: ${result}.`,
    naming: "Name cells in hints and steps",
    namings: { excel: "As Excel does (B3)", r1c1: "By row and column (r1c1)" },
  },
  practice: {
    title: "Practise a technique",
    technique: "Technique to practise",
    start: "New position",
    seeing: "A unit is a row, column or box. Cells see each other when they cannot hold the same digit.",
    task: (name: string): string => `Find the ${name}. Select a cell, and mark what it places or removes.`,
    mode: "A digit that you press is",
    modes: { eliminations: "Removed from the cell", placements: "Placed in the cell" },
    candidates: (cell: string): string => `Candidates of ${cell}`,
    answer: (marks: string): string => `Your answer: ${marks}`,
    check: "Check my answer",
    where: "Where to look",
    show: "Show the answer",
    empty: "Mark at least one candidate first.",
    right: "Right!",
    incomplete: (missing: number): string => `Right so far, and the same pattern gives ${missing} more.`,
    wrong: (marks: string): string => `Not so: ${marks} would spoil the solution.`,
    unproved: (marks: string, name: string): string => `${marks} is true, but the ${name} does not show it.`,
  },
  ratings: {
    title: "A new sudoku by rating",
    note: "Easy runs to 1.5, Medium to 2.8, Hard to 4.4, and Expert on from there. The kind and size are those chosen for New sudoku.",
    from: "Lowest rating",
    to: "Highest rating",
    make: "New sudoku in this range",
  },
  path: {
    hardest: (number: number, name: string, rating: string): string =>
      `Hardest step: ${number}, ${name} (${rating}).`,
    techniques: (tallies: string[]): string => `Techniques: ${tallies.join(", ")}.`,
    tally: (name: string, times: number): string => `${name} ×${times}`,
    select: "Select a row to see its step drawn in the pane.",
    heading: (number: number, total: number): string => `Step ${number} of ${total}`,
    previous: "Previous",
    next: "Next",
    pdf: "Save the steps as PDF",
    outdated:
      "This sheet was written by another version, whose steps differ. Use Explain all again to have them drawn.",
    storedName: "this sheet’s record of its steps",
    fileTitle: "Sudoku steps",
    puzzle: "Puzzle",
    solution: "Solution",
    legend:
      "In the diagrams, the pattern’s candidates are shaded, removed ones are struck through, and a digit to place is white on green. Solid links are strong, and dashed ones weak.",
    made: (steps: number, diagrams: number, pages: number): string =>
      `${count(steps, "step")} with ${count(diagrams, "diagram")}, on ${count(pages, "page")}.`,
  },
  proof: {
    title: "Steps inside this proof",
    inner: (number: number, name: string, result: string): string =>
      `Inner step ${number}, ${name}: ${result}`,
    inBrief: (steps: string[]): string =>
      `${steps.join(". ")}. The add-in’s pane opens each of these in full.`,
  },
};

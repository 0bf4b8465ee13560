export const links = {
  share: "Share",
  copied: "The link is copied. It holds the puzzle itself.",
  copyByHand: "Copy this text:",
  faults: {
    damaged: "This link is damaged or cut short. Ask for it again, and copy all of it.",
    "too-long": "This link is too long to hold a puzzle, so it was not opened.",
    newer: "This link was made by a newer Cell Puzzles. Open it on the site that it came from.",
    "other-puzzle": "This link is for another kind of puzzle. Open it in a browser to play it.",
  },
};

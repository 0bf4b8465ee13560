export const PAD = "SudokuPad";

/** All that stands before a puzzle's id, on any of its hosts. Another link, such as a mail filter's, may hold it escaped. */
export const PAD_ADDRESS =
  "(?:sudokupad\\.(?:app|svencodes\\.com)|crackingthecryptic\\.com)(?:/|%2F)(?:\\w+(?:/|%2F))?" +
  "(?:\\w*(?:\\?|%3F)(?:[\\w-]+=\\w*&)*puzzleid(?:=|%3D))?";

/** However often it was escaped. */
export const unescaped = (text: string): string =>
  text.replace(/%(?:25)*([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

import { cells, mines, n } from "./phrases.ts";

export const enBoards = {
  boards: {
    line: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
    tooLarge: `A board may be ${n.boardMegabytes} MB at most.`,
    noBoard:
      "No board was found. Write rows of * for mines and . for safe cells.",
    files: {
      picture: "a picture",
      archive: "an archive",
      pdf: "a PDF",
      document: "an office document",
      markup: "a web page or XML",
      binary: "a binary file of another kind",
    },
    otherFile: (file: string) =>
      `This is ${file}. Bring text, MBF, RAWVF or a game ID.`,
    binaryReplay: (format: string) =>
      `This is a binary replay (${format}), which is not read. Save it as RAWVF or MBF.`,
    seed:
      "This ID holds a seed, not a layout. Open a cell in Mines, then copy the ID under Game, Specific.",
    badCharacter: (character: string) => `${character} cannot be read here.`,
    item: (character: string) =>
      `${character} is an item, and only Secret Weapons has items.`,
    ragged: (found: number, expected: number) =>
      `This row has ${cells(found)}, but the board is ${expected} wide.`,
    badSize: (width: number, height: number) =>
      `The board is ${width} × ${height}; each side must be from ${n.minSide} to ${n.maxSide}.`,
    lacks: {
      mine: "The board has no mine. Write mines as * or x.",
      "safe-cell": "The board has no safe cell.",
    },
    units: {
      bytes: "bytes",
      digits: "digits",
      rows: "rows",
      columns: "columns",
      mines: "mines",
    },
    cutShort: (found: number, expected: number, unit: string) =>
      `The board is cut short, after ${found} of ${expected} ${unit}.`,
    disagrees: (stated: number, found: number, unit: string) =>
      `The number of ${unit} is given as ${stated}, but is ${found}.`,
    badField: (field: string) => `“${field}” is missing or cannot be read.`,
    misplaced: {
      "mine-twice": "A mine is listed twice",
      "mine-off-board": "A mine lies off the board",
      "start-off-board": "The start cell lies off the board",
      "start-on-mine": "The start cell is a mine",
    },
    at: (what: string, column: number, row: number) =>
      `${what}: column ${column}, row ${row}.`,
    wrongDigit: (column: number, digit: number, count: number) =>
      `Cell ${column} shows ${digit}, but touches ${mines(count)}.`,
    extraText: "More text follows the board. Bring one board at a time.",
  },
};

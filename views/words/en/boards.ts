import {
  MAX_RECORDED_CLICKS,
  MAX_RECORDED_HOURS,
} from "../../../engine/replays/recorded.ts";
import { cells, f, mines, n } from "./phrases.ts";

export const enBoards = {
  boards: {
    file: "Or a file: text, MBF, AVF, EVF, RMV or RAWVF",
    links: "So does a link with b= and m= from a ZiNi calculator.",
    play: "Play this board",
    both:
      "Both text and a file were sent. Send this form again to use the text, or empty the text and choose the file again.",
    line: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
    tooLarge: `A board or a recording may be ${n.boardMegabytes} MB at most.`,
    noBoard:
      "No board was found. Write rows of * for mines and . for safe cells.",
    notText:
      "This is not a plain text file. Import a board as UTF-8 text or MBF, or a recording: AVF, EVF, RMV or RAWVF.",
    notUtf8:
      "This text is not in UTF-8. Save the file as UTF-8, or paste the board.",
    badRecording: {
      "cut-short": (format: string) =>
        `This ${format} file is cut short. Copy or download it again.`,
      damaged: (format: string) => `This ${format} file is damaged.`,
      version: (format: string) =>
        `This file is in a version of ${format} that we can’t read.`,
    },
    mvf:
      "This is an MVF file from Minesweeper Clone, which we can’t read. Convert it to RAWVF.",
    unwatchable: {
      "no-recording":
        "No recording was found. Choose an AVF, EVF, RMV or RAWVF file.",
      "only-board":
        "This is a board with no game in it. It can be played, but not watched.",
      "no-clicks":
        "This recording has no click on its board. The board can still be played.",
      "other-rules":
        "This game was played in a mode with other rules, so it cannot be watched here. Its board can still be played.",
      "too-long": `A recording may have ${
        f.number(MAX_RECORDED_CLICKS)
      } clicks and last ${MAX_RECORDED_HOURS} hours at most.`,
    },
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
    extraText: "More text follows the board. Import one board at a time.",
  },
};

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
      "You gave us both text and a file. To use the text, press the button again. To use the file, clear the text and choose the file again.",
    line: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
    tooLarge:
      `That’s too large. A board or a recording can be up to ${n.boardMegabytes} MB.`,
    noBoard:
      "We couldn’t find a board there. Write rows of * for mines and . for safe cells.",
    notText:
      "We can’t read this kind of file. Choose a board (UTF-8 text or MBF) or a recording (AVF, EVF, RMV or RAWVF).",
    notUtf8:
      "We can’t read this file’s text. Save it as UTF-8, or paste the board here.",
    badRecording: {
      "cut-short": (format: string) =>
        `This ${format} file is incomplete. Try copying or downloading it again.`,
      damaged: (format: string) => `This ${format} file is damaged.`,
      version: (format: string) =>
        `This file is in a version of ${format} that we can’t read.`,
    },
    mvf:
      "This is an MVF file from Minesweeper Clone, which we can’t read. Convert it to RAWVF.",
    unwatchable: {
      "no-recording":
        "We couldn’t find a recording there. Choose an AVF, EVF, RMV or RAWVF file.",
      "only-board":
        "This is just a board, with no moves to watch. You can play it instead.",
      "no-clicks":
        "This recording has no moves to watch. You can still play its board.",
      "other-rules":
        "This game was played under different rules, so we can’t replay it. You can still play its board.",
      "too-long": `This recording is too long. We can replay up to ${
        f.number(MAX_RECORDED_CLICKS)
      } clicks and ${MAX_RECORDED_HOURS} hours.`,
    },
    seed:
      "This ID doesn’t say where the mines are. In Mines, open a cell first, then copy the ID from “Specific” in the Game menu.",
    badCharacter: (character: string) =>
      `We don’t know what ${character} means here.`,
    item: (character: string) =>
      `${character} is a blast suit or a detector. To use those, set the mode to Secret Weapons.`,
    ragged: (found: number, expected: number) =>
      `This row has ${cells(found)}, but every row needs ${expected}.`,
    badSize: (width: number, height: number) =>
      `This board is ${width} × ${height}. Each side must be ${n.minSide} to ${n.maxSide} cells long.`,
    lacks: {
      mine: "The board needs at least one mine. Write mines as * or x.",
      "safe-cell":
        "The board needs at least one safe cell. Write safe cells as dots.",
    },
    units: {
      bytes: "bytes",
      digits: "digits",
      rows: "rows",
      columns: "columns",
      mines: "mines",
    },
    cutShort: (found: number, expected: number, unit: string) =>
      `The board is incomplete: it stops after ${found} of ${expected} ${unit}.`,
    disagrees: (stated: number, found: number, unit: string) =>
      `The board says that its number of ${unit} is ${stated}, but we count ${found}.`,
    badField: (field: string) => `“${field}” is missing, or we can’t read it.`,
    misplaced: {
      "mine-twice": "A mine is listed twice",
      "mine-off-board": "A mine is outside the board",
      "start-off-board": "The start cell is outside the board",
      "start-on-mine": "The start cell is a mine",
    },
    at: (what: string, column: number, row: number) =>
      `${what}: column ${column}, row ${row}.`,
    wrongDigit: (column: number, digit: number, count: number) =>
      `The cell in column ${column} shows ${digit}, but touches ${
        mines(count)
      }.`,
    extraText:
      "There’s more text after the board. Please import one board at a time.",
  },
};

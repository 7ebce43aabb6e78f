import type { CommandName } from "../../../engine/commands/parse.ts";
import {
  cells,
  f,
  flags,
  lives,
  mines,
  n,
  noun,
  points,
  seconds,
  theMines,
} from "./phrases.ts";

export const enPlay = {
  game: {
    board: (shape: string) => `Board, ${shape}`,
    skip: "Skip to the command box",
    command: "Command",
    commandExample: "C4 or flag D5",
    send: "Play",
    minesLeft: "Mines left",
    clock: "Time",
    clockUnit: (limit?: number): string => limit ? ` of ${limit} s` : " s",
    stillClock: "The clock shows the time at your last move or reload.",
    newGame: "New game",
    tool: "Tool",
    tools: { open: "Open", flag: "Flag", detect: "Detect" },
    controls: "Controls",
    verbs: {
      pause: "Pause",
      resume: "Resume",
      end: "End",
      nudge: "Nudge",
      undo: "Undo",
      hint: "Hint",
      odds: "Odds",
    },
    practiceWarning: "Pause, help or undo makes this practice, and a loss.",
    pressAgain: (key: string) =>
      `That makes this a practice game, and counts as a loss. Press ${key} again to go on.`,
    isPractice: "A practice game: it is not ranked.",
    information: "Information",
    player: "Name",
    anonymous: "Player",
    timeLeft: "Time left",
    round: "Board",
    lives: "Lives",
    score: "Score",
    suits: "Blast suits",
    detectors: "Detectors",
    back: "Back to your unfinished game",
    tryAgain: "Try again",
    ordinaryBoard: "Play an ordinary board",
    offline: "Connection lost. Your moves are kept, and will be sent.",
    slow: "The answer is slow to come. Your moves are kept, and on their way.",
    asleep: "Nothing has happened for a while. Move or press a key to go on.",
    askAgain: {
      end: "This throws the game away. Press End again to be sure.",
      start: "This throws the round away. Press Start again to be sure.",
    },
    levels: "Start a new game",
    zoom: "Zoom",
    keys: "Keys",
    close: "Close",
  },

  cell: {
    states: {
      hidden: "hidden",
      flag: "flag",
      question: "question mark",
      blank: "blank",
      mine: "mine",
      exploded: "exploded mine",
      "wrong-flag": "wrong flag",
      detected: "detected mine",
    },
    items: { suit: "blast suit", detector: "detector" },
    odds: (chance: number) => `${f.chance(chance)} risk`,
    hint: "hint",
    start: "start here",
    wasSafe: "was safe",
    betterGuess: "was the safest guess",
    misled: "let the chord open a mine",
  },

  /** Words for the commands. Their English names always work. */
  commands: {} as Partial<Record<CommandName, string[]>>,

  say: {
    cell: (name: string, state: string) => `${name}: ${state}.`,
    opened: (count: number) => `Opened ${cells(count)}.`,
    detected: (names: string[]) => `Detected ${theMines(names)}.`,
    noneDetected: "No mines detected.",
    found: (suits: number, detectors: number) =>
      `Found ${
        f.list(
          [
            suits === 1 ? "a blast suit" : suits && noun("blast suit")(suits),
            detectors === 1
              ? "a detector"
              : detectors && noun("detector")(detectors),
          ].filter((item) => item !== 0).map(String),
        )
      }.`,
    lives: (count: number) => `${lives(count)}.`,
    exploded: (names: string[]) =>
      `${names.length === 1 ? "Mine" : "Mines"} at ${f.list(names)}.`,
    survived: (lost: number, left: number) =>
      `Lost ${lost === 1 ? "a suit" : `${lost} suits`}. ${lives(left)} left.`,
    marked: {
      flag: (name: string) => `Flagged ${name}.`,
      question: (name: string) => `Question mark on ${name}.`,
      hidden: (name: string) => `Unmarked ${name}.`,
    },
    minesLeft: (count: number) => `${mines(count)} left.`,
    spareFlags: (count: number): string =>
      count === 1
        ? "There is one flag too many. Take it off to finish. Its cell still has to be opened."
        : `There are ${
          flags(count)
        } too many. Take them off to finish. Their cells still have to be opened.`,
    mismatch: (name: string, needs: number, has: number) =>
      `${name} needs ${flags(needs)} and has ${has}.`,
    wasted: {
      "already-open": (name: string) => `${name} is already open.`,
      flagged: (name: string) => `${name} is flagged. Unmark it first.`,
      detected: (name: string) => `${name} is a detected mine.`,
      exploded: (name: string) => `${name} has already gone off.`,
      "not-open": (name: string) => `${name} is not open, so it cannot chord.`,
      "not-marked": (name: string) => `${name} has no mark.`,
      "nothing-to-open": (name: string) => `Nothing to open around ${name}.`,
      "no-detector": (_name: string): string => "You have no detector.",
      "nothing-to-learn": (name: string) =>
        `Nothing to detect around ${name}. You keep the detector.`,
    },
    refused: {
      "game-over": "The game is over.",
      paused: "The game is paused. Resume it first.",
      "not-paused": "The game is not paused.",
      "not-started": "Open a cell first.",
      "too-many-moves":
        `A game takes ${n.movesAGame} moves at most. You can only end it.`,
      "not-in-mode": "This mode does not have that move.",
      "no-board-found":
        "No board without guesses was found in time. Try again, or play an ordinary board.",
      "reward-first":
        "The board is cleared. Pick a reward first: Tab leads to them, or type one’s name.",
      "earlier-board":
        "That move was meant for an earlier board, so it was not played.",
      "no-reward": "That reward is not on offer now.",
      "too-hard": "This position is too tangled to work out exactly.",
      "nothing-to-undo": "There is no move to take back.",
      "result-stands": "The result stands. Undo goes on in a practice copy.",
    },
    paused: "Paused.",
    resumed: "Resumed.",
    begin: "Open any cell. The first is always safe.",
    mistimed: "The server’s clock was set back, so this game is not ranked.",
    nowPractice: "This is now a practice game.",
    startAt: (name: string) => `Start at ${name}.`,
    flags: (names: string[]) => `${flags(names.length)}: ${names.join(", ")}.`,
    mines: (names: string[]) => `${mines(names.length)}: ${names.join(", ")}.`,
    hidden: (names: string[]): string =>
      names.length === 0
        ? "None hidden."
        : `${names.length} hidden: ${names.join(", ")}.`,
    row: (row: string, runs: string) => `Row ${row}: ${runs}.`,
    column: (column: string, runs: string) => `Column ${column}: ${runs}.`,
    run: (from: string, to: string, state: string) =>
      from === to ? `${from} ${state}` : `${from} to ${to} ${state}`,
    noNext: "No number has hidden neighbours.",
    hiddenCount: (count: number) => `${f.number(count)} hidden.`,
    seconds: (count: number) => `${seconds(count)}.`,
    secondsLeft: (count: number) => `${seconds(count)} left.`,
    kit: (life: number, detectors: number) =>
      `${lives(life)}. ${noun("detector")(detectors)}.`,
    score: (count: number) => `${points(count)}.`,
    played: (count: number) => `Played ${noun("move")(count)}, then:`,
    likewise: (names: string[]) => `The same for ${f.list(names)}.`,
    likewiseMany: (count: number) => `The same for ${cells(count)} more.`,
    more: "Ask again for the rest.",
    untold: "The other results are too many to tell.",
    help:
      "Type a cell, such as C4, to open it. With cells: flag, question, unmark, chord, detect, around, next, previous. To read: row 4, column C, status. Alone: pause, resume, nudge, hint, why, odds, undo, end. To pick a reward in an expedition: time, suit, detector, bonus. Put ; between commands.",
  },
};

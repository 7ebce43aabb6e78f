import type { CommandName } from "../../../engine/commands/parse.ts";
import { enDuel } from "./duel.ts";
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

const makesPractice = (action: string): string =>
  `${action} ends the ranked game as a loss, but you can still finish the board. Press again to confirm.`;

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
    stillClock: "Without JavaScript, each move updates the clock.",
    newGame: "New game",
    tool: "Tool",
    tools: {
      open: "Open",
      flag: "Flag",
      detect: "Detect",
      point: "Point",
      bomb: "Bomb",
    },
    controls: "Controls",
    verbs: {
      pause: "Pause",
      resume: "Resume",
      end: "End",
      undo: "Undo",
      hint: "Hint",
      odds: "Odds",
    },
    /** The button that gives a nudge, and then goes on to the hint and its reason. */
    help: "Stuck?",
    makesPractice: {
      pause: makesPractice("Pausing"),
      hint: makesPractice("Getting help"),
      odds: makesPractice("Seeing the odds"),
      undo: makesPractice("Undoing a move"),
    },
    costsStreak:
      "If you use this, the board won’t count for your streak. Press again to confirm.",
    isPractice: "This game is for practice, so it’s not ranked.",
    information: "Information",
    player: "Name",
    anonymous: "Player",
    timeLeft: "Time left",
    round: "Board",
    lives: "Lives",
    score: "Score",
    rating: "Your rating",
    suits: "Blast suits",
    detectors: "Detectors",
    back: "Back to your unfinished game",
    tryAgain: "Try again",
    ordinaryBoard: "Play an ordinary board",
    offline: "Connection lost. Your moves will be sent when it’s back.",
    slow: "The connection is slow. Your moves are on their way.",
    asleep: "Still there? Tap, move the mouse or press a key to continue.",
    askAgain: {
      end: "Give up this game? Press End again to confirm.",
      start: "Give up this round and start over? Press Start again to confirm.",
    },
    levels: "Start a new game",
    zoom: "Zoom in",
    wholeBoard: "Show the whole board",
    changeSize: "Change the size or the mines",
    tip:
      "A number counts the mines around it. To flag one, right-click, long-press or use Flag.",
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
      found: "mine",
    },
    items: { suit: "blast suit", detector: "detector" },
    odds: (chance: number) => `${f.chance(chance)} risk`,
    hint: "hint",
    start: "start here",
    lostHere: "where you hit a mine",
    wasSafe: "was safe",
    betterGuess: "was the safest guess",
    misled: "let the chord open a mine",
  },

  /** Words for the commands. Their English names always work. */
  commands: { end: ["resign"] } as Partial<Record<CommandName, string[]>>,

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
        ? "You have one flag too many. Find it, remove it and open that cell to win."
        : `You have ${
          flags(count)
        } too many. Find them, remove them and open those cells to win.`,
    mismatch: (name: string, needs: number, has: number) =>
      `${name} needs ${flags(needs)} and has ${has}.`,
    wasted: {
      "already-open": (name: string) => `${name} is already open.`,
      flagged: (name: string) => `${name} is flagged. Remove the flag first.`,
      detected: (name: string) => `${name} is a detected mine.`,
      exploded: (name: string) => `${name} has already gone off.`,
      "not-open": (name: string) =>
        `${name} is still hidden. You can only chord on a number.`,
      "not-marked": (name: string) => `${name} has no mark.`,
      "nothing-to-open": (name: string) => `Nothing to open around ${name}.`,
      "no-detector": (_name: string): string => "You have no detector.",
      "nothing-to-learn": (name: string) =>
        `Nothing to detect around ${name}. You keep the detector.`,
    },
    refused: {
      ...enDuel.refused,
      "game-over": "The game is over.",
      paused: "The game is paused. Resume it first.",
      "not-paused": "The game is not paused.",
      "not-started": "Open a cell first.",
      "too-many-moves":
        `A game takes ${n.movesAGame} moves at most. This one has reached the limit, so you can only end it.`,
      "not-in-mode": "You can’t do that in this kind of game.",
      "no-board-found":
        "We couldn’t find a no-guess board in time. Try again, or play an ordinary board.",
      "reward-first":
        "You’ve cleared this board. Pick a reward first: press Tab to reach them, or type a reward’s name.",
      "earlier-board":
        "That move was meant for an earlier board, so it was not played.",
      "partner-began":
        "A partner opened the first cell just before you, so yours was not played.",
      "flags-changed":
        "A partner has just changed the flags there, so nothing was opened. Take another look.",
      "no-reward": "That reward isn’t available right now.",
      "too-hard": "Sorry, this position is too complex to work out exactly.",
      "odds-are-off": "The odds are already off.",
      "nothing-to-undo": "There’s nothing to undo.",
      "result-stands":
        "Your result is already recorded. Undo lets you continue in a practice copy.",
    },
    paused: "Paused.",
    resumed: "Resumed.",
    begin: "Open any cell to start. The first one is always safe.",
    roundBegins:
      "The clock is running. Cells open one at a time, and the first is safe.",
    mistimed: "The server’s clock was set back, so this game is not ranked.",
    dailyBegins:
      "Everyone gets this same board, and you never need to guess. Good luck!",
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
    more: "That’s a lot at once. Ask again for the rest.",
    untold: "There are too many other results to list.",
    help:
      "Type a cell, such as C4, to open it. Before a cell, you can type: flag, question, unmark, chord, detect, point, bomb, around, next, previous. To read the board: row 4, column C, status. On their own: pause, resume, nudge, hint, why, odds, odds off, undo, end, claim. To pick a reward in an expedition: time, suit, detector, bonus. Put ; between commands.",
  },
};

import { helpRow } from "../help-row.ts";
import { n } from "./phrases.ts";

export const enHelp = {
  classic: {
    title: "Classic",
    text: [
      "To win, open every cell that isn’t a mine. A number tells you how many of the eight cells around it are mines. Your first cell is always safe, and it starts the clock.",
      "Put a flag on each mine you find, so that you can’t open it by mistake. A question mark is just a note to yourself.",
      "Once a number has enough flags around it, click it to open all its other neighbours. That’s called a chord. Take care: if a flag is wrong, you’ll hit a mine. With chain chords, the numbers that open go on to chord too. Ten always has them.",
    ],
  },
  arcade: {
    title: "Secret Weapons",
    text: [
      `You have ${n.roundSeconds} seconds for a ${n.roundWidth} × ${n.roundHeight} board with ${n.roundMines} mines. Cells open one at a time, and each safe cell scores a point. All ${n.roundPoints} win the round.`,
      `Safe cells hide ${n.roundItems} blast suits and ${n.roundItems} detectors. Each suit gives you an extra life, and each mine costs you one. A detector opens the safe cells of a 3 × 3 block and shows its mines: right click, use the Detect tool, or press its key.`,
      "Flag with the Flag tool, a long press or its key. Pause as often as you like, though fewer pauses win a tie. You can switch the time limit off before you start.",
    ],
  },
  solver: {
    title: "When you’re stuck",
    text: [
      "Tick “No guessing needed” for a board that you can clear by logic alone, wherever you start.",
      "Press “Stuck?” for help, and press again to go deeper. First you get a nudge towards the right numbers. Then a hint marks a safe cell, or the best guess if there is none. Then the reason is explained step by step. Odds shows each hidden cell’s chance of being a mine. Help sees only what you see, and doesn’t rely on your flags.",
      "Undo takes back a move, even a losing one. In a ranked or daily game the result still counts, and you carry on in a practice copy.",
    ],
  },
  tables: {
    title: "The hall of fame",
    text: [
      "Each level has a table of winning times, and another for no-guess boards. Secret Weapons and Expedition go by score, then by fewest pauses, then by a win’s time. Your best result is listed for today, for this week and for all time. Days and weeks here follow UTC. Of two equal results, the earlier ranks first.",
      "Practice games are never ranked: that means custom, imported, retried, graded and daily boards, lessons and drills. A game also becomes practice if you use help, odds or undo, pause a classic game, or use chain chords outside Ten. A ranked game that you leave, or turn into practice, counts as a loss.",
      "3BV is the fewest clicks that clear a board without chords. Efficiency is the 3BV that you solved, divided by all of your clicks.",
      "The server holds the mines and the clock, so nobody can peek or forge a time. Wins too fast for a human hand get their own ranking, though we can’t tell a patient program from a person.",
    ],
  },
  lessonsAbout: "Short lessons on small boards, one idea at a time.",
  input: "You do this",
  does: "What happens",
  pointer: {
    title: "Mouse and touch",
    rows: {
      click: helpRow("Click, tap", "Use the chosen tool; chord a number"),
      rightClick: helpRow("Right click", "Mark; in Secret Weapons, detect"),
      longPress: helpRow("Long press", "Mark; chord a number"),
      chord: helpRow("Both buttons, middle button, double click", "Chord"),
      face: helpRow("The face", "Start a new game"),
    },
  },
  keys: {
    title: "Keys, on the board",
    rows: {
      arrows: helpRow("Arrows", "Move"),
      ends: helpRow(
        "Home, End",
        "Start or end of the row; with Ctrl, of the board",
      ),
      pages: helpRow("Page Up, Page Down", "Five rows up or down"),
      use: helpRow("Enter, Space", "Open, or chord"),
      list: helpRow("?", "List the keys"),
      restart: helpRow("F2", "New game; after the end, Space too"),
    },
  },
  commands: {
    title: "The command box",
    about:
      "Columns are letters and rows are numbers. A command takes several cells, and ; separates commands: f B3 C3; c C4. It all works without JavaScript.",
    rows: {
      open: helpRow("C4, open C4", "Open"),
      mark: helpRow(
        "flag C4, question C4, unmark C4",
        "Mark; f, q and u for short",
      ),
      chord: helpRow("chord C4, detect C4", "Chord, detect; c and d for short"),
      buttons: helpRow("pause, resume, undo, end", "As the buttons do"),
      solver: helpRow("nudge, hint, why, odds, odds off", "Get help"),
      read: helpRow("around C4, row 4, column C", "Read a part of the board"),
      next: helpRow(
        "next C4, previous C4",
        "Find a number with hidden neighbours",
      ),
      reward: helpRow(
        "time, suit, detector, bonus",
        "Pick a reward in Expedition",
      ),
      status: helpRow("status", "Mines left, hidden cells and time"),
      help: helpRow("help", "List the commands"),
    },
  },
};

import { helpRow } from "../help-row.ts";
import { n } from "./phrases.ts";

export const enHelp = {
  classic: {
    title: "Classic",
    text: [
      "Open every cell that is not a mine. A number tells how many of the eight cells around it are mines. The first cell is always safe, and starts the clock.",
      "Flag the cells that you know to be mines. A flagged cell never opens; a question mark is only a note.",
      "When a number has as many flags around it as it shows, chord it to open all of its other neighbours. With a wrong flag, that loses. With chain chords, each cell so opened chords in turn; the level Ten always has them.",
    ],
  },
  arcade: {
    title: "Secret Weapons",
    text: [
      `You have ${n.roundSeconds} seconds for a ${n.roundWidth} × ${n.roundHeight} board with ${n.roundMines} mines. Cells open one at a time, and each safe cell scores a point. All ${n.roundPoints} win the round.`,
      `Safe cells hide ${n.roundItems} blast suits and ${n.roundItems} detectors. A suit is one more life, and a mine takes one. A detector opens the safe cells of a 3 × 3 block and shows its mines: right click, use the Detect tool, or press its key.`,
      "Flag with the Flag tool, a long press or its key. Pause as often as you like, though fewer pauses win a tie. You can switch the time limit off before you start.",
    ],
  },
  solver: {
    title: "Help from the solver",
    text: [
      "A no-guess board can be cleared by reasoning alone, from whichever cell you open first.",
      "Nudge shows which numbers to look at. Hint marks a provably safe cell and says why, or else the best guess; Why goes through a long reason step by step. Odds writes in each hidden cell its exact chance, in percent, of being a mine. The solver sees only what you see, and does not trust your flags.",
      "Undo takes back a move, even a losing one. A ranked or daily result stands, and you go on in a practice copy.",
    ],
  },
  tables: {
    title: "The hall of fame",
    text: [
      "Each level has a table of winning times, and another for no-guess boards. Secret Weapons and Expedition go by score, then by fewest pauses, then by a win’s time. Each player has one row for today, one for the week and one for all time: their best. Of two equal results, the earlier ranks first.",
      "Practice games are never ranked: custom, brought, retried, graded and daily boards, lessons and drills, chain chords outside Ten, a nudge, a hint, the odds or an undo, and in classic a pause. A ranked game that you leave, or turn into practice, counts as a loss.",
      "3BV is the fewest clicks that clear a board without chords. Efficiency is the 3BV that you solved, divided by all of your clicks.",
      "The server holds the mines and the clock, so nobody can peek or forge a time. Wins that are faster than a hand are ranked apart, but it cannot tell a patient script from a person.",
    ],
  },
  input: "Input",
  does: "Does",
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
      solver: helpRow("nudge, hint, why, odds", "Ask the solver"),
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

import type { Lesson } from "../../../engine/rules/source.ts";
import { aRisk, f, n } from "./phrases.ts";

const CLEAR = "Open every safe cell, without guessing.";

const lessons: Record<Lesson, { title: string; text: string; goal: string }> = {
  number: {
    title: "What a number means",
    text:
      "A number counts the mines in the eight cells around it, so a 1 with only one hidden neighbour has found its mine. Once a number touches all of its mines, its other neighbours are safe.",
    goal: CLEAR,
  },
  flag: {
    title: "Flags",
    text:
      "A number with exactly as many hidden neighbours as it shows has a mine in each. Flag them, by a right click, a long press or the Flag tool, and you need not work them out again.",
    goal: "Flag every mine, then open the rest.",
  },
  chord: {
    title: "Chords",
    text:
      "When a number has as many flags around it as it shows, click the number to open all of its other neighbours. That is a chord, and it is only as safe as your flags.",
    goal: "The flags are right. Open the rest by chords.",
  },
  "one-one": {
    title: "The 1-1 pattern",
    text:
      "If every hidden cell of one 1 also touches a second 1, the two share their mine. The second 1’s other cells are safe.",
    goal: CLEAR,
  },
  "one-two": {
    title: "The 1-2 pattern",
    text:
      "The cells that a 1 and a 2 share hold one mine at most, so if the 2 has just one other cell, that is a mine. The 2’s second mine is then shared, and the 1’s other cells are safe.",
    goal: CLEAR,
  },
  "one-two-one": {
    title: "The 1-2-1 pattern",
    text:
      "Along a straight wall, 1-2-1 is the 1-2 pattern from both sides. The mines face the two 1s, so the cell that faces the 2 is safe, as are all other cells beside the 1s.",
    goal: CLEAR,
  },
  "one-two-two-one": {
    title: "The 1-2-2-1 pattern",
    text:
      "Along a straight wall, each 1-2 of a 1-2-2-1 puts a mine opposite the far 2. So the mines face the two 2s, and all other cells beside the 1s are safe.",
    goal: CLEAR,
  },
  reduce: {
    title: "Reducing numbers",
    text:
      "Subtract from each number the mines that you know beside it. A 2-3 beside one flag is a 1-2, and the patterns work on what is left.",
    goal: CLEAR,
  },
  overlap: {
    title: "Any two numbers",
    text:
      "Take two numbers that share cells, and subtract the smaller from the larger. If the larger has just that many cells of its own, they are mines, and the smaller’s own cells are safe.",
    goal: CLEAR,
  },
  suppose: {
    title: "Suppose it is a mine",
    text:
      "When no two numbers help, imagine a mine in one cell and follow what it forces. If some number ends up with too many mines or too few, that cell is safe.",
    goal: CLEAR,
  },
  count: {
    title: "Counting mines",
    text:
      "Near the end, the counter of mines left is one more number, which touches every hidden cell. If some numbers need all of those mines, each cell that they do not touch is safe.",
    goal: CLEAR,
  },
  guess: {
    title: "Choosing a guess",
    text:
      "When nothing can be proven, ask how many cells share each mine: one in two is worse than one in five. Remember the cells that touch no number, which share whatever mines are left over.",
    goal:
      "Take the lowest risk, which here is sure to hold. Then open the rest.",
  },
};

export const enLearn = {
  lessons,
  title: "Learn",
  invitation: "New to Minesweeper? Learn it in small steps",
  about:
    "Each lesson is a small board, and a new one every time. A wrong click is stopped and explained.",
  progress: (done: number, all: number) => `${done} of ${all} lessons done.`,
  start: "Try it",
  another: "Another position",
  cleared: (count: number) => `Done × ${f.number(count)}`,
  done: "Lesson done.",
  toGame: "That was the last. Play a game",
  goal: "Goal:",
  next: (title: string) => `Next: ${title}`,
  all: "All lessons",
  lesson: (title: string) => `Lesson: ${title}`,
  notFound: "No position was found in time. Try again.",
  picture: {
    safe: "safe",
    shared: "shared",
    high: "higher risk",
    low: "lower risk",
  },

  coach: {
    isMine: (cell: string) => `Not ${cell}: it is a mine.`,
    isSafe: (cell: string) => `No flag on ${cell}: it is safe.`,
    guess: (cell: string, risk: number) =>
      `${cell} would be a guess, with ${
        aRisk(risk)
      }, and another cell is provably safe. A nudge shows where to look.`,
    unprovenFlag: (cell: string, risk: number) =>
      `${cell} is not proven to be a mine: the chance is ${
        f.chance(risk)
      }. Flag only what you can prove.`,
    riskier: (cell: string, risk: number, best: number) =>
      `${cell} has ${aRisk(risk)}, and another cell has only ${
        f.chance(best)
      }.`,
    flagFirst: (cell: string) => `${cell} is safe, but flag every mine first.`,
    chordInstead: (cell: string, number: string) =>
      `${cell} is safe, but open it by a chord: click the number at ${number}, or type c ${number}.`,
  },

  drills: {
    title: "Your drills",
    about:
      `When you lose although a cell was provably safe, the position is kept here until you find that cell. The newest ${n.drills} are kept.`,
    none: "No drill is waiting.",
    gone: "That drill has been solved, or has made room for newer ones.",
    task: "You lost here. Find a cell that is provably safe.",
    solved: "Right: that was provably safe, and the drill is solved.",
    more: "More drills",
    costs: "What cost you most",
    idea: "Overlooked",
    losses: "Losses",
  },

  graded: {
    title: "No-guess boards by difficulty",
    about:
      "A board is graded by the hardest step that it needs. These are practice games.",
    level: "Level",
    names: { easy: "Easy", medium: "Medium", hard: "Hard" },
    needs: {
      easy: "One number at a time",
      medium: "Patterns of two numbers",
      hard: "Longer arguments, or counting",
    },
  },

  undo: {
    copy: "This is a practice copy; the earlier result stands.",
    done: "Took back the last move.",
    playOn: "Play on from here",
  },
};

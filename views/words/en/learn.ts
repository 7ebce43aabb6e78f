import type { Lesson } from "../../../engine/rules/source.ts";
import { aRisk, f, n } from "./phrases.ts";

const CLEAR = "Open every safe cell, without guessing.";

const lessons: Record<Lesson, { title: string; text: string; goal: string }> = {
  number: {
    title: "What a number means",
    text:
      "A number counts the mines in the eight cells around it. If a 1 touches only one hidden cell, that cell is a mine. Once you’ve found all of a number’s mines, its other neighbours are safe.",
    goal: CLEAR,
  },
  flag: {
    title: "Flags",
    text:
      "If a 2 touches only two hidden cells, both are mines, and the same goes for any number. Flag mines so that you remember them: right-click, long-press or use the Flag button.",
    goal: "Flag every mine, then open the rest.",
  },
  chord: {
    title: "Chords",
    text:
      "When a number has as many flags around it as it shows, click the number to open all of its other neighbours. That is a chord, and it is only as safe as your flags.",
    goal: "The flags are right. Use chords to open the rest.",
  },
  "one-one": {
    title: "The 1-1 pattern",
    text:
      "If all the hidden cells around one 1 also touch a second 1, both are counting the same mine. So the second 1’s other neighbours are safe.",
    goal: CLEAR,
  },
  "one-two": {
    title: "The 1-2 pattern",
    text:
      "The cells that touch both a 1 and a 2 can hold only one mine. If the 2 has just one other hidden neighbour, that must be a mine. Its second mine then touches the 1, so the 1’s other neighbours are safe.",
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
      "Take two numbers that share hidden cells, and subtract the smaller from the larger. If exactly that many hidden cells touch only the larger, they are all mines, and the cells that touch only the smaller are safe.",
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
      "Near the end, look at how many mines are left. If a few numbers need all of them, every cell that those numbers don’t touch is safe.",
    goal: CLEAR,
  },
  guess: {
    title: "Choosing a guess",
    text:
      "When nothing can be proven, ask how many cells share each mine: one in two is worse than one in five. Remember the cells that touch no number, which share whatever mines are left over.",
    goal:
      "Pick the cell with the lowest risk (in this lesson it’s always safe). Then open the rest.",
  },
};

export const enLearn = {
  lessons,
  title: "Learn",
  lessonsTitle: "Lessons",
  about:
    "Each lesson is a small board, different every time. You can’t lose: we catch a wrong click and explain it.",
  progress: (done: number, all: number) => `${done} of ${all} lessons done.`,
  start: "Try it",
  another: "Another position",
  cleared: (count: number) => `Done × ${f.number(count)}`,
  done: "Lesson done.",
  toGame: "That’s all the lessons. Play a game",
  goal: "Goal:",
  next: (title: string) => `Next: ${title}`,
  all: "All lessons",
  lesson: (title: string) => `Lesson: ${title}`,
  notFound: "We couldn’t set up that lesson in time. Please try again.",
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
      }, and another cell is sure to be safe. Press “Stuck?” to see where to look.`,
    unprovenFlag: (cell: string, risk: number) =>
      `${cell} might be safe: its chance of being a mine is ${
        f.chance(risk)
      }. Flag only the mines that you’re sure of.`,
    riskier: (cell: string, risk: number, best: number) =>
      `${cell} has ${aRisk(risk)}, and another cell has only ${
        f.chance(best)
      }.`,
    elsewhere: (cell: string, place: string) =>
      `${cell} is safe, but this drill is about ${place}. Find a safe cell closer to it.`,
    flagFirst: (cell: string) => `${cell} is safe, but flag every mine first.`,
    chordInstead: (cell: string, number: string) =>
      `${cell} is safe, but try a chord instead: click the number at ${number}, or type c ${number}.`,
  },

  drills: {
    title: "Your drills",
    about:
      `When you hit a mine but had a safe move, we save the position here so that you can practise it. The newest ${n.drills} are kept.`,
    none: "Nothing to practise right now.",
    gone:
      "That drill is gone: you’ve solved it, or newer ones have replaced it.",
    task:
      "You hit a mine in this position. Can you find a cell that must be safe?",
    taskAt: (place: string) =>
      `You hit a mine at ${place}. Can you find a cell that must be safe? Look as close to ${place} as you can.`,
    solved: "Well done! That cell had to be safe. Drill solved.",
    more: "More drills",
    costs: "What cost you most",
    idea: "Overlooked",
    losses: "Losses",
  },

  graded: {
    title: "No-guess boards by difficulty",
    about:
      "Choose how hard the trickiest step should be. These games aren’t ranked.",
    level: "Level",
    names: { easy: "Easy", medium: "Medium", hard: "Hard" },
    needs: {
      easy: "One number at a time",
      medium: "Patterns of two numbers",
      hard: "Longer arguments, or counting",
    },
  },

  undo: {
    copy: "This is a practice copy, so your earlier result won’t change.",
    done: "Took back the last move.",
    playOn: "Play on from here",
  },
};

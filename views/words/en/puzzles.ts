import { RUSH_MISSES, RUSH_MS } from "../../../engine/variants/puzzle-score.ts";
import { f, noun } from "./phrases.ts";

const puzzles = noun("puzzle");
const days = noun("day");
const minutes = noun("minute");

export const enPuzzles = {
  title: "Puzzles",
  one: "Puzzle",
  about:
    "Find one cell that must be safe. A guess is a miss, even a lucky one. What you miss comes back.",
  task: "Open a cell that must be safe. A guess is a miss.",
  difficulty: "Puzzle rating",
  start: "Solve a puzzle",
  next: "Next puzzle",
  another: "Another like this",
  toRated: "Rated puzzles",
  progress: "Your progress",
  skip: "Skip",
  askSkip: "Skipping counts as a miss. Press again to skip.",
  unrated: "Practice: your rating won’t change.",
  review: "This is a review of something you missed.",
  finishFirst: "Solve or skip this puzzle to get the next one.",
  noSuchMove: "Puzzles have no hints, pause or undo.",
  notFound: "We couldn’t set up a puzzle in time. Please try again.",

  solved: "Solved!",
  missed: "Missed",
  timeUp: "Time’s up",
  endings: {
    solved: (cell: string) => `${cell} had to be safe.`,
    unproven: (cell: string) =>
      `${cell} had no mine, but it could have had one, so that was a guess.`,
    mine: "That’s a miss.",
    skipped: "You skipped this puzzle.",
    time: "The rush has run out of time.",
  },
  answer: (cell: string) => `${cell} must be safe.`,
  change: (before: number, after: number) =>
    after === before
      ? `Your rating stays at ${after}.`
      : `Your rating ${after > before ? "rises" : "falls"} by ${
        Math.abs(after - before)
      } to ${after}.`,

  curve: (count: number, from: number, to: number) =>
    `From ${from} to ${to} over your last ${
      count === 1 ? "puzzle" : puzzles(count)
    }.`,
  ideas: "Your strength in each idea",
  ideasAbout:
    "Your latest tries, including games that you lost by missing the idea. Pick one to practise it.",
  strength: (solved: number, tries: number) => `${solved} of ${tries} right`,
  untried: "Not tried yet",
  due: "Due today",
  nothingDue: "Nothing is due today.",
  comesBack: (inDays: number) =>
    inDays === 1 ? "Review tomorrow" : `Review in ${days(inDays)}`,
  entry: "Review what you missed",
  entryAbout: (titles: string[]) =>
    titles.length === 1
      ? titles[0]
      : `${titles[0]}, and ${f.number(titles.length - 1)} more`,
  teaser: "Find the cell that must be safe.",

  rush: {
    title: "Puzzle rush",
    about: `Solve as many as you can in ${
      minutes(RUSH_MS / 60_000)
    }. They get harder, and ${RUSH_MISSES} misses end the rush. Your rating won’t change.`,
    start: "Start a rush",
    resume: "Continue your rush",
    again: "New rush",
    solved: "Solved",
    missesLeft: "Misses left",
    best: "Personal best",
    running: "This rush",
    last: "Last rush",
    standing: (solved: number, left: number) =>
      `Solved: ${solved}. Misses left: ${left}.`,
    over: (solved: number) =>
      `The rush is over: you solved ${puzzles(solved)}.`,
    newBest: "That’s your personal best!",
    oldBest: (best: number) => `Your best is ${best}.`,
    clockRuns: "The clock doesn’t stop between puzzles.",
  },
};

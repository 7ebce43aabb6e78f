import { TRIES } from "../../../engine/daily/daily.ts";
import { PAST_DAYS } from "../../../engine/daily/dates.ts";
import { calendarWordsFor } from "../dates.ts";
import { f, noun } from "./phrases.ts";

const ORDINALS = ["first", "second", "third"];
const tries = noun("try", "tries");
const endedStreak = (days: number): string =>
  `Your streak of ${noun("day")(days)} ended because`;

export const enDaily = {
  ...calendarWordsFor("en"),
  preview:
    "Today’s Minesweeper board: one board for everyone. Can you clear it?",
  teaser: {
    new: "One board for everyone.",
    begun: "You’ve started. Go and finish it!",
    won: "Cleared! See how you compare.",
    over: "You’ve used today’s tries.",
  },
  about:
    `Everyone gets the same board, and you never need to guess. If you hit a mine, you get another board, up to ${
      tries(TRIES)
    } in all. The clock starts as soon as you see the board.`,
  rule:
    "Clear a board without help each day to build your streak. If you’re still playing at midnight, you have an hour to finish.",
  nextBoardIn: "Next board in",
  nextBoardAt: (time: string) => `Next board at ${time}`,
  notYet: "That date hasn’t begun for you yet, so its board is still secret.",
  tooOld: `Only the boards of the last ${PAST_DAYS} days can be played.`,

  start: "Play today’s board",
  startPast: "Play this board",
  resume: "Continue your try",
  tryAgain: (left: number) => `Try again (${left} left)`,
  review: "See your game",
  finishYesterdays: "Finish yesterday’s board",
  tryNumber: (attempt: number) => `Try ${attempt}`,

  running: (attempt: number) =>
    `Your ${ORDINALS[attempt - 1]} try is under way.`,
  won: (time: string, attempt: number) =>
    `You cleared it in ${time}, at the ${ORDINALS[attempt - 1]} try.`,
  helped:
    "You had help with this board, so it doesn’t count towards your streak.",
  outsideStreak: "This board doesn’t count towards your streak.",
  triesLeft: (left: number) => `You have ${tries(left)} left.`,
  noTriesLeft: "That was your last try.",
  keepStreak: "Clear the next board to keep your streak.",
  startStreak: "Clear the next board to start a streak.",

  streak: "Daily streak",
  dayStreak: "day streak",
  streakEnded: {
    missed: (days: number, date: string) =>
      `${endedStreak(days)} you missed ${date}.`,
    lost: (days: number, date: string) =>
      `${endedStreak(days)} you lost all ${tries(TRIES)} on ${date}.`,
    helped: (days: number, date: string) =>
      `${endedStreak(days)} you had help on ${date}.`,
    unfinished: (days: number, date: string) =>
      `${endedStreak(days)} you didn’t clear a board in time on ${date}.`,
  },
  totals: {
    played: "Days played",
    cleared: "Cleared",
    firstTry: "At the first try",
  },

  compare: "How it compares",
  players: (count: number, time: string): string =>
    count === 1
      ? `One player has set a time, of about ${time}.`
      : `${
        f.number(count)
      } players have set a time, and half took about ${time} or less.`,
  fasterThan: (slower: number, others: number) =>
    `You’re faster than ${f.number(slower)} of ${noun("other")(others)}.`,
  onlyYou: "You’re the first to set a time.",
  notCompared: "Only times set on the day, without a pause, are compared.",
  timesDamaged: "We can’t read the other players’ times for this day.",
  nobody: "There are no times to compare yet.",

  share: "Share",
  toShare: "Your result to share, with no spoilers",
  copiedLabel: "Copied ✓",
  copied: "Copied. Paste it into any chat.",
  shared: {
    won: (time: string, _share: string) => `Cleared in ${time}`,
    helped: (time: string, _share: string) => `Cleared with help in ${time}`,
    lost: (time: string, share: string) => `${share} cleared in ${time}`,
    streak: (days: number) => `🔥 ${f.number(days)} days`,
  },

  calendar: "Calendar",
  calendarNote:
    `You can play any of the last ${PAST_DAYS} days. Past days don’t count towards your streak.`,
  results: {
    first: "Cleared at the first try",
    later: "Cleared later",
    helped: "Cleared with help",
    lost: "Lost",
    unfinished: "Not finished",
    missed: "Missed",
    today: "Not played yet",
  },
};

import { GRACE_HOURS } from "../../../engine/rules/days.ts";
import { f, noun } from "./phrases.ts";

export const enDaily = {
  preview:
    "Today’s Minesweeper board: one board for everyone. Can you clear it?",
  nextBoard: (time: string) => `A new board arrives every day at ${time}.`,
  about:
    "Everyone plays the same Intermediate board today, and you never need to guess. You get one try. We open the first cell for you, and the clock starts as soon as you see the board.",
  start: "Play today’s board",
  resume: "Continue today’s board",
  review: "See today’s game",
  won: (time: string) => `You cleared today’s board in ${time}.`,
  lost: "Today’s board got away. Better luck with the next one!",
  streak: "Daily streak",
  rule:
    `Clear each one without help to build your streak. If you’re in mid-game when the board changes, you have ${
      noun("more hour")(GRACE_HOURS)
    } to finish.`,
  helped:
    "You had help with this board, so it doesn’t count towards your streak.",
  compare: "How it compares",
  players: (count: number, time: string): string =>
    count === 1
      ? `One player has cleared it without help or pause, in about ${time}.`
      : `${
        f.number(count)
      } players have cleared it without help or pause. Half of them took about ${time} or less.`,
  fasterThan: (slower: number, others: number) =>
    `Ahead of ${f.number(slower)} of ${noun("other")(others)}.`,
  notCompared: "Your time isn’t one of them.",
  timesDamaged: "We can’t read the other players’ times for this day.",
  nobody: "Nobody has cleared it without help or pause yet.",
  toCopy: "Your result to share, with no spoilers",
  summary: {
    won: (time: string) => `✅ Cleared in ${time}.`,
    helped: (time: string) => `💡 Cleared with help in ${time}.`,
    lost: "💥 It got away.",
    streak: (days: number) => `🔥 ${f.number(days)} days in a row.`,
  },
  finishYesterdays: "Finish yesterday’s board",
};

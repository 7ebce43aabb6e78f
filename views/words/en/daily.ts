import { GRACE_HOURS } from "../../../engine/rules/days.ts";
import { f, noun } from "./phrases.ts";

export const enDaily = {
  about:
    "One Intermediate board for everyone, new at 00:00 UTC. It needs no guess, and its first cell is open. You have one try, and the clock starts with the board.",
  start: "Play today’s board",
  resume: "Continue today’s board",
  review: "See today’s game",
  won: (time: string) => `You cleared today’s board in ${time}.`,
  lost: "Today’s board got away. A new one comes at 00:00 UTC.",
  streak: "Daily streak",
  rule:
    `The streak counts boards cleared without help, each by ${GRACE_HOURS}:00 UTC on the next day.`,
  helped: "You had help with this board, so it does not count for the streak.",
  compare: "How it compares",
  players: (count: number, time: string): string =>
    count === 1
      ? `One player has cleared it without help or pause, in about ${time}.`
      : `${
        f.number(count)
      } players have cleared it without help or pause. Half of them took about ${time} or less.`,
  fasterThan: (slower: number, others: number) =>
    `Ahead of ${f.number(slower)} of ${noun("other")(others)}.`,
  notCompared: "Your time is not among them.",
  timesDamaged: "The other players’ times for this day cannot be read.",
  nobody: "Nobody has cleared it without help or pause yet.",
  toCopy: "Your result, which gives nothing away",
  summary: {
    won: (time: string) => `✅ Cleared in ${time}.`,
    helped: (time: string) => `💡 Cleared with help in ${time}.`,
    lost: "💥 It got away.",
    streak: (days: number) => `🔥 ${f.number(days)} days in a row.`,
  },
  helpCosts: "With help or Undo, it does not count for the streak.",
  pressAgain: (key: string) =>
    `That keeps this board out of your streak. Press ${key} again to go on.`,
  finishYesterdays: "Finish yesterday’s board",
};

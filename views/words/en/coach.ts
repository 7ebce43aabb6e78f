import type { SpareClick } from "../../../engine/replays/coach/spare-clicks.ts";
import type { Cause } from "../../../engine/replays/coach/time-split.ts";
import { cells, f, noun } from "./phrases.ts";

const times = (count: number): string =>
  count === 2 ? "twice" : `${f.number(count)} times`;

const causes: Record<Cause, string> = {
  ordinary: "Ordinary moves",
  searching: "Looking for the next place",
  guess: "Guessing",
  "one-one": "The 1-1 pattern",
  "one-two": "The 1-2 pattern",
  "one-two-one": "The 1-2-1 pattern",
  "one-two-two-one": "The 1-2-2-1 pattern",
  reduce: "Patterns beside known mines",
  overlap: "Comparing two numbers",
  suppose: "Supposing a mine",
  count: "Counting the mines left",
  "unused-flags": "Flags that no chord used",
  "idle-clicks": "Clicks that opened nothing",
  "single-opens": "Cells opened one by one",
};

const when: Record<Exclude<Cause, "ordinary" | SpareClick>, string> = {
  searching: "to go on somewhere else",
  guess: "over a guess",
  "one-one": "at a 1-1",
  "one-two": "at a 1-2",
  "one-two-one": "at a 1-2-1",
  "one-two-two-one": "at a 1-2-2-1",
  reduce: "where known mines hid a pattern",
  overlap: "where two numbers had to be compared",
  suppose: "where you had to suppose a mine",
  count: "where you had to count the mines left",
};

export const enCoach = {
  title: "Where did the time go?",
  causes,
  when,
  cost: (cause: string, time: string) => `${cause}: ${time}.`,
  slow: (
    where: string,
    average: string,
    count: number,
    usual: string,
  ): string =>
    `You took ${
      count === 1
        ? `${average} ${where}`
        : `${average} on average ${where}, ${times(count)}`
    }. Your other moves took ${usual}.`,
  spare: {
    "unused-flags": (count: number) =>
      `${
        noun("click")(count)
      } went on marks that no chord used. Flag a mine only if you’ll chord beside it.`,
    "idle-clicks": (count: number) =>
      `${f.number(count)} chords and other clicks changed nothing.`,
    "single-opens": (count: number) =>
      `A chord would have opened ${cells(count)} that you opened one by one.`,
  },
  nothing:
    "Nothing stands out: no kind of move took much longer than the others.",
  watch: "Watch the worst one",
  practiseIdea: "Practise with puzzles",
  practiseSearching: "Practise on easy boards",
  all: "All the time, by cause",
  cause: "Cause",
  share: "Share",
  method:
    "These are estimates. Each move is charged your usual pace, and any wait beyond that goes to the simplest reasoning that the move needed, or to searching if it was far from the last. A click that wasn’t needed is charged its own time.",
  sitting: "Your latest games",
  trends: {
    title: "Your pace",
    rate: "Speed, in 3BV a second",
    efficiency: "Efficiency",
    note: (count: number, least: number) =>
      `Medians of your recent games (${
        f.number(count)
      }), won or lost. 3BV is the fewest clicks that clear a board. A lost game counts only if you cleared at least ${least} of them.`,
    causes: (count: number) =>
      `Where the time went in ${
        count === 1 ? "one recent game" : `${f.number(count)} recent games`
      }`,
  },
};

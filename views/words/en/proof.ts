import type { Idea, Pattern, Rule } from "../../../engine/solver/proof.ts";
import {
  MAX_NUMBERS_NAMED,
  type NumberAt,
  type StepFacts,
} from "../step-facts.ts";
import { f, mines, theMines } from "./phrases.ts";

const at = ({ name, shows }: NumberAt): string =>
  `${shows === 0 ? "blank" : shows} at ${name}`;
const these = (numbers: NumberAt[]): string =>
  numbers.length > MAX_NUMBERS_NAMED
    ? `${f.number(numbers.length)} highlighted numbers`
    : numbers.length === 1
    ? at(numbers[0])
    : `numbers at ${f.list(numbers.map(({ name }) => name))}`;
const areSafe = (cells: string[]): string =>
  `${f.list(cells)} ${cells.length === 1 ? "is" : "are"} safe`;
const areMines = (cells: string[]): string =>
  `${f.list(cells)} ${cells.length === 1 ? "is a mine" : "are mines"}`;
const are = (count: number): string =>
  `${f.number(count)} ${count === 1 ? "is" : "are"}`;
/** Starts a sentence about a number, which may have some of its mines already. */
const the = (known: string[]): string =>
  known.length > 0 ? `Besides ${theMines(known)}, the` : "The";

const PATTERNS: Record<Pattern, string> = {
  "one-one": "1-1",
  "one-two": "1-2",
  "one-two-one": "1-2-1",
  "one-two-two-one": "1-2-2-1",
};

const steps: Record<Rule, (facts: StepFacts) => string> = {
  start: ({ cells }) => `${cells[0]} is this board’s starting cell.`,
  filled: ({ numbers: [number], cells }) =>
    `The ${at(number)} has no other place for its ${
      cells.length === 1 ? "mine" : "mines"
    }, so ${areMines(cells)}.`,
  satisfied: ({ numbers: [number], cells, known }) =>
    known.length === 0
      ? `The ${at(number)} touches no mine, so ${areSafe(cells)}.`
      : `The ${at(number)} already touches ${theMines(known)}, so ${
        areSafe(cells)
      }.`,
  "at-least"({ numbers: [number, other], cells, known, least }) {
    const needs = number.shows - known.length;
    return needs === least
      ? `${the(known)} ${at(number)} needs ${mines(needs)} among ${
        f.list(cells)
      }, which it shares with the ${at(other)}.`
      : `${the(known)} ${at(number)} needs ${
        mines(needs)
      } and has room for only ${
        needs - least
      } elsewhere, so it puts at least ${least} among ${
        f.list(cells)
      }, which it shares with the ${at(other)}.`;
  },
  "rest-safe": ({ numbers: [number], cells, known }) =>
    known.length === 0
      ? `That is all that the ${at(number)} needs, so ${areSafe(cells)}.`
      : `With ${theMines(known)}, that is all that the ${
        at(number)
      } needs, so ${areSafe(cells)}.`,
  "at-most": ({ numbers: [number, other], cells, known, most }) =>
    `${the(known)} ${at(number)} allows at most ${mines(most)} among ${
      f.list(cells)
    }, which it shares with the ${at(other)}.`,
  "rest-mines": ({ numbers: [number], cells, known, least }) =>
    `${the(known)} ${at(number)} needs ${least} more than that, so ${
      areMines(cells)
    }.`,
  suppose: ({ cells, least }) =>
    `Suppose that ${least > 0 ? areMines(cells) : areSafe(cells)}.`,
  "too-many": ({ numbers: [number], least }) =>
    `Then the ${at(number)} would touch at least ${mines(least)}.`,
  "too-few": ({ numbers: [number], most }) =>
    `Then the ${at(number)} would have room for ${
      most === 0 ? "no mine" : `only ${mines(most)}`
    }.`,
  so: ({ cells, least }) =>
    `That’s impossible, so ${least > 0 ? areMines(cells) : areSafe(cells)}.`,
  tried: ({ numbers, cells, least }) =>
    `In every way to satisfy the ${these(numbers)}, ${
      least > 0 ? areMines(cells) : areSafe(cells)
    }.`,
  proven: ({ total, least }) =>
    least === 0
      ? `The board has ${mines(total)} to find.`
      : `The board has ${mines(total)}, and the numbers show where ${
        least === total
          ? "every one is"
          : `${f.number(least)} of them ${least === 1 ? "is" : "are"}`
      }.`,
  need: ({ numbers, left, total }) =>
    `The ${these(numbers)} ${numbers.length === 1 ? "needs" : "need"} ${
      left === total ? mines(left) : `the other ${f.number(left)}`
    }.`,
  "none-left": ({ cells }) => `No mine is left over, so ${areSafe(cells)}.`,
  over: ({ least, left }) =>
    `Then the mines still to find would number at least ${
      f.number(least)
    }, but ${left === 0 ? "none is" : `only ${are(left)}`} left.`,
  under: ({ most, left }) =>
    `Then the mines still to find would number at most ${f.number(most)}, but ${
      are(left)
    } left.`,
  gap: ({ least, most, left }) =>
    `Then the mines still to find would number at most ${
      f.number(most)
    } or at least ${f.number(least)}, but exactly ${are(left)} left.`,
};

const pattern = (name: Pattern): string =>
  `This is the ${PATTERNS[name]} pattern.`;

export const enProof = {
  steps,
  /** What kind of argument it is. One number at a time needs no name. */
  ideas: {
    number: "",
    "one-one": pattern("one-one"),
    "one-two": pattern("one-two"),
    "one-two-one": pattern("one-two-one"),
    "one-two-two-one": pattern("one-two-two-one"),
    overlap: "Compare two numbers.",
    suppose: "You’ll need more than two numbers here.",
    count: "Count the mines.",
  } as Record<Exclude<Idea, "reduce">, string>,
  reduces: (name: Pattern) =>
    `Without the known mines, this is the ${PATTERNS[name]} pattern.`,
  safe: (cell: string) => `${cell} is safe.`,
  lookAt: (numbers: NumberAt[]) => `Look at the ${these(numbers)}.`,
  mustGuess: "No cell is sure to be safe, so you have to guess.",
  long: (count: number) =>
    `The reason has ${f.number(count)} steps. Press “Why?” to go through them.`,
  step: (place: number, count: number) =>
    `Step ${f.number(place)} of ${f.number(count)}.`,
  why: "Why?",
  nextStep: "Next step",
  /** What a cell's name ends in when a reason points at it. */
  basis: "highlighted",
  shared: "counted",
};

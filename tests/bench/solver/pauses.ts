import { dealLesson } from "../../../engine/learn/positions.ts";
import { LESSON_NAMES } from "../../../engine/rules/source.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { hint } from "../../../engine/solver/hint.ts";
import { judge } from "../../../engine/solver/judge.ts";
import { dealNoGuess } from "../../../engine/solver/no-guess.ts";
import { odds } from "../../../engine/solver/odds.ts";
import {
  hiddenCells,
  islands,
  scattered,
  serpent,
  tangled,
} from "../../engine/solver/positions.ts";
import { seeded } from "../../support/random.ts";
import { cpuMs } from "./clock.ts";

const LARGEST = { width: 100, height: 100 };

const HARD_DEALS = [
  [100, 100, 2000],
  [100, 100, 5000],
  [100, 100, 9900],
  [2, 100, 40],
  [2, 2, 1],
];

function hardPositions() {
  return [
    ...[12, 14, 16, 20, 100].map((side) => [`lattice ${side}`, tangled(side)]),
    ["islands", islands()],
    ...[25, 45, 97].map((row) => [`serpent to row ${row}`, serpent(row)]),
    ...[2000, 3500, 5000].flatMap((mines) =>
      [0, 5, 15, 25, 35, 50, 90].map((percent) => [
        `${mines} mines, ${percent}% open`,
        scattered(percent, LARGEST, mines, percent),
      ])
    ),
  ];
}

/** The hardest work that we can build, each by name. */
export function hardWorks() {
  return [
    ...LESSON_NAMES.map((
      name,
    ) => [`lesson, ${name}`, (budget) => dealLesson(name, seeded(1), budget)]),
    ...hardPositions().flatMap(([name, position]) => {
      const cells = hiddenCells(position).slice(0, 8);
      return [
        [`odds, ${name}`, (budget) => odds(position, budget)],
        [`hint, ${name}`, (budget) => hint(position, budget)],
        [`judge, ${name}`, (budget) => judge(position, cells, budget)],
      ];
    }),
    ...HARD_DEALS.map(([width, height, mines]) => [
      `deal, ${width} × ${height} with ${mines}`,
      (budget) => dealNoGuess({ width, height }, mines, 0, seeded(1), budget),
    ]),
  ];
}

function stretchesMs(work) {
  const stretches = [];
  for (let isDone = false; !isDone;) {
    const before = performance.now();
    isDone = work.next().done;
    stretches.push(performance.now() - before);
  }
  return stretches;
}

/**
 * Runs a work twice. CPU clocks are too coarse for one stretch, and wall time
 * takes in the collector and other processes, so `ownMs` counts each stretch at
 * the shorter of its two times and `wallMs` at the longer.
 */
export function measurePauses(start) {
  const before = cpuMs();
  const first = stretchesMs(start(postBudget()));
  const totalMs = cpuMs() - before;
  const second = stretchesMs(start(postBudget()));
  const longest = (pick) =>
    first.reduce((most, time, i) => Math.max(most, pick(time, second[i])), 0);
  return { totalMs, ownMs: longest(Math.min), wallMs: longest(Math.max) };
}

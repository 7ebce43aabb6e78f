import * as fc from "fast-check";
import { expect, test } from "vitest";
import { allCells, neighbours } from "../../../engine/board/grid.ts";
import { bbbvOf } from "../../../engine/board/layout.ts";
import { deal } from "../../../engine/rules/deal.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import {
  classicOptions,
  scoredOptions,
} from "../../../engine/variants/options.ts";
import { secretWeapons } from "../../../engine/variants/secret-weapons.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

const ARCADE = scoredOptions(secretWeapons, "Ada", true);
const dealt = (options, first, random) =>
  finish(deal(options, first, random, postBudget()));

/** Pearson's statistic, in standard deviations from what fair draws give. */
function unevenness(drawn, outcomes) {
  const counts = Map.groupBy(drawn, (each) => each);
  expect(counts.size).toBe(outcomes);
  const mean = drawn.length / outcomes;
  const sum = [...counts.values()]
    .reduce((total, { length }) => total + (length - mean) ** 2 / mean, 0);
  return (sum - (outcomes - 1)) / Math.sqrt(2 * (outcomes - 1));
}

test("a deal has its exact count, a safe first cell, and an opening if one fits", async () => {
  const side = fc.integer({ min: 2, max: 12 });
  await fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const random = seeded(seed);
      const cells = width * height;
      const [count, first] = [1 + random(cells - 1), random(cells)];
      const options = classicOptions({ width, height, mines: count });
      const { mines, suits, detectors } = dealt(options, first, random);
      const block = [first, ...neighbours(options, first)];
      const spared = count <= cells - block.length ? block : [first];
      const free = allCells(options).filter((cell) => !mines.includes(cell));
      expect([mines.length, free.length]).toEqual([count, cells - count]);
      expect(free).toEqual(expect.arrayContaining(spared));
      expect([...suits, ...detectors]).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the largest board deals with a single safe cell", () => {
  const options = classicOptions({ width: 100, height: 100, mines: 9999 });
  const mines = new Set(dealt(options, 4321, seeded(1)).mines);
  expect([mines.size, mines.has(4321)]).toEqual([9999, false]);
});

test.each([
  ["beginner", 9, 9, 10, 5, 1500],
  ["ten", 10, 10, 10, 5, 1500],
  ["intermediate", 16, 16, 40, 30, 200],
  ["expert", 30, 16, 99, 100, 50],
])(
  "%s is %i × %i with %i mines, and never under 3BV %i",
  (level, width, height, mines, least, deals) => {
    const options = classicOptions(level);
    expect(options).toMatchObject({ width, height, mines });
    // Drawing 0 packs the mines into the first rows, which is far too easy.
    const fair = seeded(2);
    let draws = 0;
    const random = (bound) => draws++ < mines ? 0 : fair(bound);
    const efforts = Array.from(
      { length: deals },
      () => bbbvOf(options, dealt(options, width * height - 1, random).mines),
    );
    expect(Math.min(...efforts.map(({ bbbv }) => bbbv)))
      .toBeGreaterThanOrEqual(least);
    expect(draws).toBeGreaterThan(deals * mines);
  },
);

test.each([
  ["around an opening", { width: 4, height: 3, mines: 3 }, 0, 56],
  ["where no opening fits", { width: 3, height: 3, mines: 2 }, 4, 28],
])("every layout is as likely as any other, %s", (_, shape, first, layouts) => {
  const random = seeded(3);
  const drawn = Array.from(
    { length: 6000 },
    () => dealt(classicOptions(shape), first, random).mines.join(),
  );
  expect(unevenness(drawn, layouts)).toBeLessThan(3.5);
});

test("arcade lays 10 mines, 5 suits and 5 detectors apart, and evenly", () => {
  const random = seeded(4);
  const deals = Array.from({ length: 3000 }, () => dealt(ARCADE, 40, random));
  const counts = deals.map(({ mines, suits, detectors }) => {
    const all = new Set([...mines, ...suits, ...detectors]);
    return [mines.length, suits.length, detectors.length, all.size].join();
  });
  expect(new Set(counts)).toEqual(new Set(["10,5,5,20"]));

  const all = (kind) => deals.flatMap((layout) => layout[kind]);
  expect(all("mines")).not.toContain(40);
  expect(unevenness(all("mines"), 80)).toBeLessThan(3.5);
  for (const kind of ["suits", "detectors"]) {
    // The first cell is always safe, so it holds an item a little more often.
    const others = all(kind).filter((cell) => cell !== 40);
    expect(unevenness(others, 80)).toBeLessThan(3.5);
    expect(1 - others.length / 15_000).toBeCloseTo(1 / 71, 2);
  }
});

// Draws one layout from all that fit a position, each with the same chance.
import { allCells, type Cell } from "../board/grid.ts";
import { type Random, sample } from "../random.ts";
import type { Steps } from "./budget.ts";
import { countWays, type Ways } from "./count-ways.ts";
import { deduce } from "./deduce.ts";
import { type Knowledge, MINE } from "./knowledge.ts";
import { type Counts, LOG_ZERO, logChoose } from "./logs.ts";
import { type Sweep, sweepAll } from "./sweep.ts";
import { convolve } from "./weigh.ts";

/** The mines of such a layout, or nothing if none fits. It uses up `knowledge`. */
export function* drawLayout(
  knowledge: Knowledge,
  random: Random,
): Steps<Cell[] | undefined> {
  if (!(yield* deduce(knowledge))) return undefined;
  const sweeps = yield* sweepAll(knowledge);
  if (sweeps.some((swept) => swept[0].states === 0)) return undefined;
  const parts: { swept: Sweep; layers: Ways[]; whole: Ways; before: Counts }[] =
    [];
  // The ways to fill the parts so far, by the mines that they use beyond their fewest.
  let frontier: Counts = [0];
  let spare = knowledge.minesLeft;
  for (const swept of sweeps) {
    const layers = yield* countWays(swept);
    const whole = layers[swept.length];
    parts.push({ swept, layers, whole, before: frontier });
    frontier = yield* convolve(frontier, whole.counts);
    spare -= whole.least;
  }

  const cells = allCells(knowledge.rings.size);
  const inner = cells.filter((cell) => knowledge.isInner(cell));
  yield 10 * cells.length;
  let used = drawIndex(
    random,
    Array.from(
      frontier,
      (ways, n) => ways + logChoose(inner.length, spare - n),
    ),
  );
  if (used === undefined) return undefined;
  const mines = cells.filter((cell) => knowledge.findings[cell] === MINE)
    .concat(sample(random, inner, spare - used));
  for (const { swept, layers, whole, before } of parts.reverse()) {
    const rest: number = used;
    const own = drawIndex(
      random,
      Array.from(
        whole.counts,
        (ways, n) => ways + (before[rest - n] ?? LOG_ZERO),
      ),
    )!;
    mines.push(...yield* drawInPart(swept, layers, whole.least + own, random));
    used -= own;
  }
  return mines.sort((a, b) => a - b);
}

/** Goes back through a part, and draws how its `count` mines fall into its groups. */
function* drawInPart(
  swept: Sweep,
  layers: readonly Ways[],
  count: number,
  random: Random,
): Steps<Cell[]> {
  const mines: Cell[] = [];
  let target = 0;
  for (let place = swept.length - 1; place >= 0; place--) {
    const { cells, states, next } = swept[place];
    const { least, span, counts } = layers[place];
    const choices = cells.length + 1;
    const weights = Array.from({ length: states * choices }, (_, at) => {
      const [state, here] = [Math.floor(at / choices), at % choices];
      const earlier = count - mines.length - here - least;
      const leadsHere = next[at] === target && earlier >= 0 && earlier < span;
      return leadsHere
        ? counts[state * span + earlier] + logChoose(cells.length, here)
        : LOG_ZERO;
    });
    const drawn = drawIndex(random, weights)!;
    mines.push(...sample(random, cells, drawn % choices));
    target = Math.floor(drawn / choices);
    yield 20 + 5 * weights.length;
  }
  return mines;
}

const FINENESS = 2 ** 30;

/**
 * Draws an index, with weights that are given as logarithms. Gives nothing if
 * every weight is 0.
 */
function drawIndex(
  random: Random,
  logWeights: readonly number[],
): number | undefined {
  const highest = logWeights.reduce((a, b) => Math.max(a, b));
  if (highest === LOG_ZERO) return undefined;
  const weights = logWeights.map((log) => Math.exp(log - highest));
  let left = weights.reduce((a, b) => a + b) * (random(FINENESS) + 0.5) /
    FINENESS;
  return weights.findIndex((weight) => (left -= weight) < 0);
}

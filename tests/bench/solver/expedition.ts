// Expeditions played by the solver, through the real rules, at two moves a second.
import { allCells, neighbours } from "../../../engine/board/grid.ts";
import { takeTurn } from "../../../engine/commands/turn.ts";
import { REWARDS } from "../../../engine/rules/move.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { see } from "../../../engine/rules/view.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { deduce } from "../../../engine/solver/deduce.ts";
import { Knowledge, MINE, SAFE } from "../../../engine/solver/knowledge.ts";
import { solve } from "../../../engine/solver/weigh.ts";
import { expedition } from "../../../engine/variants/expedition.ts";
import { scoredOptions } from "../../../engine/variants/options.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

const MOVE_MS = 500;
const CENTRE = 5 * 12 + 5;

/** What a player can work out from the view alone: safe cells, or else each cell's risk. */
function study({ options, cells }) {
  const knowledge = new Knowledge(options, options.mines);
  cells.forEach((state, cell) => {
    if (state !== "hidden") {
      knowledge.decide(cell, typeof state === "number" ? SAFE : MINE);
    }
  });
  cells.forEach((state, cell) =>
    typeof state === "number" && knowledge.read(cell, state)
  );
  finish(deduce(knowledge));
  const hidden = allCells(options).filter((cell) => cells[cell] === "hidden");
  const plain = hidden.filter((cell) => knowledge.findings[cell] === SAFE);
  if (plain.length > 0) return { safe: plain };
  const { chances } = finish(solve(knowledge));
  return {
    safe: hidden.filter((cell) => chances[cell] === 0),
    hidden,
    chances,
  };
}

/** The block in which most is in doubt, with cells that touch a number counting double. */
function bestBlock({ options, cells }, chances) {
  const block = (cell) => [cell, ...neighbours(options, cell)];
  const doubts = cells.map((state, cell) => {
    if (state !== "hidden" || chances[cell] === 1) return 0;
    return block(cell).some((each) => typeof cells[each] === "number") ? 2 : 1;
  });
  const totals = allCells(options)
    .map((cell) => block(cell).reduce((sum, each) => sum + doubts[each], 0));
  return totals.indexOf(Math.max(...totals));
}

function nextMoves(view, { detects, pick }) {
  if (view.status === "between") return [{ verb: pick(view) }];
  if (!view.dealt) return [{ verb: "open", cell: CENTRE }];
  const { safe, hidden, chances } = study(view);
  if (safe.length > 0) return safe.map((cell) => ({ verb: "open", cell }));
  if (detects && view.detectors > 0) {
    return [{ verb: "detect", cell: bestBlock(view, chances) }];
  }
  const cell = hidden.reduce((a, b) => chances[b] < chances[a] ? b : a);
  return [{ verb: "open", cell, isGuess: true }];
}

/** Plays on to the end. `watch` sees each game that waits for a reward. */
export function playOut(game, player, seed, watch?) {
  const random = seeded(seed);
  const stuckIn = new Set();
  while (!game.result) {
    if (game.status === "between") watch?.(game);
    for (const move of nextMoves(see(game, game.movedAt), player)) {
      // An earlier flood may have opened it, which a player would see.
      if (move.verb === "open" && game.covers[move.cell] === "open") continue;
      if (move.isGuess || move.verb === "detect") {
        stuckIn.add(game.variantState.round);
      }
      const resources = {
        now: game.movedAt + MOVE_MS,
        random,
        budget: postBudget(),
      };
      ({ game } = finish(takeTurn(game, [move], resources)));
    }
  }
  const { score, round, elapsedMs, result } = see(game, game.movedAt);
  return {
    score,
    round: round.number,
    elapsedMs,
    ending: result.ending,
    stuckIn,
  };
}

export const setOut = () =>
  newGame(scoredOptions(expedition, "Solver", true), 0);

const firstOf = ({ round: { rewards } }, ...wanted) =>
  wanted.find((each) => rewards.includes(each));
const isShort = ({ options, elapsedMs }) =>
  options.limitMs - elapsedMs < 55_000;

export const CAREFUL = {
  detects: true,
  pick: (view) =>
    isShort(view)
      ? "time"
      : firstOf(view, view.detectors < 2 && "detector", "suit", "bonus"),
};
export const DETECTORLESS = {
  detects: false,
  pick: (view) => isShort(view) ? "time" : firstOf(view, "suit", "bonus"),
};
export const always = (reward) => ({
  detects: true,
  pick: (view) => firstOf(view, reward) ?? CAREFUL.pick(view),
});

export const mean = (values) =>
  values.reduce((a, b) => a + b, 0) / values.length;

export function runsOf(player, count) {
  return Array.from(
    { length: count },
    (_, n) => playOut(setOut(), player, n + 1),
  );
}

/** How often each reward leads to the best mean score, over the choices of some runs. */
export function bestRewards(runs, tries) {
  const counts = Object.fromEntries(REWARDS.map((reward) => [reward, 0]));
  for (let seed = 1; seed <= runs; seed++) {
    playOut(setOut(), CAREFUL, seed, (game) => {
      const { rewards, number } = see(game, game.movedAt).round;
      const means = rewards.map((reward) => {
        const pick = (view) =>
          view.round.number === number ? reward : CAREFUL.pick(view);
        const scores = Array.from(
          { length: tries },
          (_, n) =>
            playOut(game, { detects: true, pick }, 1000 * seed + n).score,
        );
        return mean(scores);
      });
      counts[rewards[means.indexOf(Math.max(...means))]]++;
    });
  }
  return counts;
}

// The computer's levels against each other.
import { duelOptions } from "../../../engine/matches/duel.ts";
import { play } from "../../../engine/rules/play.ts";
import { turnsOf } from "../../../engine/rules/state.ts";
import { see } from "../../../engine/rules/view.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { chooseMove } from "../../../engine/variants/duel/computer.ts";
import { newDuel } from "../../../engine/variants/duel/duel.ts";
import { sightOf } from "../../../engine/variants/duel/sight.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

/** Plays seeded duels between two levels, which begin by turns. The times are those of the first. */
export function playDuels(levels, games) {
  const turnsMs = [];
  let wins = 0;
  for (let seed = 1; seed <= games; seed++) {
    const random = seeded(seed);
    const game = newDuel(duelOptions("bench"), { first: seed % 2 }, random, 0);
    while (!game.result) {
      const { seat } = turnsOf(game);
      const [budget, from] = [postBudget(), performance.now()];
      while (!game.result && turnsOf(game).seat === seat) {
        const sight = sightOf(see(game, 0, seat));
        play(game, {
          ...finish(chooseMove(levels[seat], sight, random, budget)),
          seat,
        }, 0);
      }
      if (seat === 0) turnsMs.push(performance.now() - from);
    }
    if (turnsOf(game).winner.seat === 0) wins++;
  }
  return { share: wins / games, turnsMs };
}

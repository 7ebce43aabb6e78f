import { dealPuzzle } from "../../../engine/learn/puzzles/deal.ts";
import { DEPTHS } from "../../../engine/learn/puzzles/rating.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { IDEAS } from "../../../engine/solver/proof.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";
import { ms, quantile, row } from "../report.ts";
import { cpuMs } from "./clock.ts";

const DEALS_A_DEPTH = 20;

export function puzzles() {
  for (const idea of IDEAS) {
    const [times, ratings] = [[], []];
    for (const depth of DEPTHS) {
      for (let seed = 1; seed <= DEALS_A_DEPTH; seed++) {
        const from = cpuMs();
        const dealt = finish(
          dealPuzzle(idea, depth, seeded(seed), postBudget()),
        );
        times.push(cpuMs() - from);
        if (dealt) ratings.push(dealt.rating);
      }
    }
    const failed = times.length - ratings.length;
    const measured = [
      `median ${ms(quantile(times, 0.5))}, slowest ${ms(Math.max(...times))}`,
      `${failed} of ${times.length} failed`,
      `rated ${Math.min(...ratings)} to ${Math.max(...ratings)}`,
    ].join("; ");
    row(`Dealing a puzzle, CPU: ${idea}`, measured, "none fails", "", !failed);
  }
}

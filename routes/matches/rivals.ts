// The computer's racers: which a race has, and how each will run.
import type { SharedBoard } from "../../engine/board/layout.ts";
import { type MatchPlan, NOBODY } from "../../engine/matches/match.ts";
import { isRace, type Race } from "../../engine/matches/race.ts";
import { type Rival, rivalPace, RIVALS } from "../../engine/matches/rival.ts";
import { seeRace } from "../../engine/matches/standings.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { peekPrevious } from "../../store/matches/matches.ts";
import { usualTimeMs } from "../../store/matches/usual-time.ts";
import type { Ctx } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";

/** The one that was asked for, or in a rematch those of the last race, with their wins. */
export async function rivalsFor(
  tx: Transaction,
  plan: MatchPlan,
): Promise<Rival[]> {
  const last = await peekPrevious(tx, plan);
  // Finishers are ranked by their times, so nobody's progress is needed.
  const rows = last && isRace(last)
    ? seeRace(last, [], NOBODY, tx.now).rows
    : [];
  return RIVALS.flatMap((speed) => {
    const row = rows.find((each) => each.computer === speed);
    return row || speed === plan.computer
      ? { computer: speed, wins: row?.wins ?? 0 }
      : [];
  });
}

export async function rivalsWithPaces(
  c: Ctx,
  tx: Transaction,
  { options, seats, rivals = [] }: Race,
  board: SharedBoard,
): Promise<Rival[]> {
  // A race that is being made has no seats yet.
  const host = seats.at(0)?.player ?? c.get("caller").player;
  const paced: Rival[] = [];
  for (const rival of rivals) {
    const usualMs = rival.computer === "own"
      ? await usualTimeMs(tx, host, options)
      : undefined;
    const run = rivalPace(
      rival.computer,
      { options, board, usualMs },
      c.get("services").random,
    );
    paced.push({ ...rival, pace: await inSlices(c, run) });
  }
  return paced;
}

import {
  nextPuzzle,
  type PuzzleRequest,
} from "../../engine/learn/puzzles/next.ts";
import { runningRush } from "../../engine/learn/puzzles/progress.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import { loadGame } from "../../store/games/games.ts";
import { startGame } from "../../store/games/save.ts";
import { loadLearning } from "../../store/learn/learning.ts";
import { withQuery } from "../../views/parts/address.ts";
import { localTime } from "../daily/standing.ts";
import { type Ctx, transact } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { inSlices } from "../http/slow-work.ts";
import { loadWithCaller } from "../play/access.ts";
import { gameVersionAt, signResult } from "../play/signed-result.ts";
import { newGameId } from "../play/start.ts";

/**
 * Gives the address of the puzzle that is asked for, and deals it if need be.
 * A rated puzzle, or one of a rush, stays until it has ended, so that asking
 * again is no way to an easier one. `leaves` is the puzzle whose page asks.
 */
export function pathToPuzzle(
  c: Ctx,
  request: PuzzleRequest,
  leaves?: string,
): Promise<string> {
  const id = newGameId();
  return transact(c, async (tx) => {
    // It is there if a commit that failed was applied.
    if (await loadWithCaller(c, tx, id)) return `/games/${id}`;
    const caller = c.get("caller");
    const { player, w } = caller;
    const { puzzles } = await loadLearning(tx, player);
    const rush = runningRush(puzzles, tx.now);
    // The time ran out between two puzzles, and nobody asked for a new rush.
    if (request === "rush" && leaves && !rush) return "/learn#rush";

    const openId = request === "rush"
      ? rush?.game
      : request === "next" && puzzles.openGame;
    const open = openId && await loadGame(tx, openId).catch(skipIfDamaged);
    if (open && !open.game.result) {
      if (open.id !== leaves) return `/games/${open.id}`;
      const version = gameVersionAt(open.id, open.game, tx.now);
      const said = signResult(caller, version, { said: w.puzzles.finishFirst });
      return withQuery(`/games/${open.id}`, { said });
    }

    const time = localTime(c, tx);
    const { random } = c.get("services");
    const game = await inSlices(
      c,
      nextPuzzle(request, puzzles, time, random, postBudget()),
    );
    if (!game) throw new Refused(503, (w) => w.puzzles.notFound);
    await startGame(tx, { id, player, game });
    return `/games/${id}`;
  });
}

import { loadGame, overdueGames } from "../store/games.ts";
import { UnreadableRecord } from "../store/record.ts";
import { type Ctx, transact } from "./services.ts";
import { settle } from "./turns.ts";

/** One request ends up to this many abandoned rounds. */
const SETTLED_AT_ONCE = 25;

/** Enters the scores of rounds whose tab was closed before the time ran out. */
export async function settleOverdue(c: Ctx): Promise<void> {
  const ids = await transact(c, (tx) => overdueGames(tx, SETTLED_AT_ONCE));
  await Promise.all(ids.map((id) =>
    transact(c, async (tx) => {
      const saved = await loadGame(tx, id);
      if (saved) await settle(tx, saved);
    }).catch((error) => {
      // One damaged game must not take the whole page down with it.
      if (!(error instanceof UnreadableRecord)) throw error;
    })
  ));
}

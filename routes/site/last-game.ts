import { loadPlayer } from "../../store/accounts/players.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import { peekGames } from "../../store/games/games.ts";
import { type Ctx, transact } from "../http/context.ts";

/** The id of the game that "Back to the game" leads to: the one last dealt or played. */
export function lastGame(c: Ctx): Promise<string | undefined> {
  const { player, settings } = c.get("caller");
  return transact(c, async (tx) => {
    const { unfinished, latest } = await loadPlayer(tx, player);
    const ids = [...unfinished, ...latest.slice(0, 1).map(({ game }) => game)];
    const [last] = (await peekGames(tx, ids))
      .sort((a, b) => b.game.movedAt - a.game.movedAt);
    if (!last) return undefined;
    // Whoever has just saved another level wants that, unless they are in mid-game.
    const isUnderWay = last.game.moves > 0 && !last.game.result;
    return settings.level_is_new && !isUnderWay ? undefined : last.id;
  }).catch(skipIfDamaged);
}

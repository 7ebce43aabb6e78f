// Up to format 3, a player's record held their streak and their last daily game.
// This builds their daily record from that streak and their stored games.
import { withDailyGame } from "../../engine/daily/record.ts";
import { dailySourceOf } from "../../engine/rules/source.ts";
import { loadPlayer, writePlayer } from "../accounts/players.ts";
import { idsUnder } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import type { Transact } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { peekGames } from "../games/games.ts";
import { loadDailyRecord, writeDailyRecord } from "./record.ts";

const READ_AT_ONCE = 50;

export async function carryOverDailyGames(
  transact: Transact,
  player: string,
): Promise<void> {
  if (!(await transact((tx) => loadPlayer(tx, player))).daily) return;
  const found: SavedGame[] = [];
  for await (
    const ids of idsUnder(transact, keys.owned(player), READ_AT_ONCE)
  ) {
    const games = await transact((tx) => peekGames(tx, ids));
    found.push(...games.filter(({ game }) => dailySourceOf(game.options)));
  }
  await transact(async (tx) => {
    const { daily, streak: _streak, ...rest } = await loadPlayer(tx, player);
    if (!daily) return;
    let record = await loadDailyRecord(tx, player);
    // One that has ended since it was read here is in the record already.
    const known = record.days.flatMap(({ tries }) => tries);
    for (const { id, game } of found) {
      const source = dailySourceOf(game.options);
      if (source && !known.some((each) => each.game === id)) {
        record = withDailyGame(record, id, game, source);
      }
    }
    writePlayer(tx, player, rest);
    await writeDailyRecord(tx, player, record);
  });
}

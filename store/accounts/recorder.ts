import {
  afterEnding,
  afterRevival,
  afterStart,
  isReturning,
} from "../../engine/accounts/player.ts";
import { playedOf } from "../../engine/records/ranking.ts";
import type { Transition } from "../../engine/rules/transitions.ts";
import { ignoringDamage, type Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { addToPausedList, wasPaused, withoutName } from "../games/games.ts";
import { newestUnfinished } from "../games/unfinished.ts";
import { changePlayer, loadPlayer, writePlayer } from "./players.ts";
import { isRemovedName } from "./removed-names.ts";
import { makePlayerPermanent } from "./retention.ts";

/** Keeps a player's name and their lists of unfinished and latest games up to date. */
export async function recordForPlayer(
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
): Promise<SavedGame> {
  if (transition.kind === "started") return await recordStart(tx, saved);
  const { id, player, game, personalBest } = saved;
  if (transition.kind === "revived") {
    await changePlayer(tx, player, (p) => afterRevival(p, id));
  }
  const played = transition.kind === "ended" && playedOf(id, game);
  if (played) {
    await changePlayer(tx, player, (p) => ({
      ...afterEnding(p, game.options, played),
      ...personalBest && !p.firstBest && { firstBest: id },
    }));
  }
  return saved;
}

async function recordStart(
  tx: Transaction,
  wanted: SavedGame,
): Promise<SavedGame> {
  const player = await loadPlayer(tx, wanted.player);
  const isRemoved = isRemovedName(player, wanted.game.options.name);
  const saved = isRemoved ? withoutName(wanted) : wanted;
  const running = await newestUnfinished(tx, player);
  const ids = running.map((each) => each.id);
  const after = afterStart(player, saved.id, saved.game.options, ids);
  writePlayer(tx, saved.player, after);
  if (isReturning(player, tx.now)) {
    tx.afterCommit.push((transact) =>
      makePlayerPermanent(ignoringDamage(transact), saved.player)
    );
  }
  // A game paused under format 1 has no `paused` key, and is about to drop off
  // the only list that it is in.
  for (const each of running) {
    if (wasPaused(each) && !after.unfinished.includes(each.id)) {
      addToPausedList(tx, each);
    }
  }
  return saved;
}

import {
  afterEnding,
  afterRevival,
  afterStart,
  isReturning,
  nameToEnter,
} from "../../engine/accounts/player.ts";
import { cellCount } from "../../engine/board/grid.ts";
import { creditFor } from "../../engine/records/credit.ts";
import {
  bestsOf,
  counted,
  gainOver,
  recounted,
} from "../../engine/records/statistics.ts";
import { abandoned, endedAt, settled } from "../../engine/rules/clock.ts";
import type { Game } from "../../engine/rules/game.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import { isInProgress, tableOf } from "../../engine/rules/state.ts";
import {
  changePlayer,
  loadPlayer,
  loadStatistics,
  writePlayer,
  writeStatistics,
} from "../accounts/players.ts";
import { isRemovedName } from "../accounts/removed-names.ts";
import { keepForGood } from "../accounts/retention.ts";
import { recordTime } from "../daily/daily.ts";
import { unlessDamaged } from "../database/record.ts";
import { ignoringDamage, type Transaction } from "../database/transaction.ts";
import { recordLearning } from "../learn/learning.ts";
import { raceOf, recordRacing } from "../matches/races.ts";
import { hasBegun, noteBegun, writeOff } from "../records/leaving.ts";
import { enterUnasked } from "../records/tables.ts";
import type { SavedGame } from "./game-record.ts";
import {
  kept,
  loadGame,
  notePaused,
  unnamed,
  wasPaused,
  writeGame,
} from "./games.ts";
import { appendMoves } from "./moves.ts";
import { roughBytes } from "./packing.ts";
import { newestUnfinished } from "./unfinished.ts";

/** Stores a new game, with the moves that were made for the player. */
export async function startGame(
  tx: Transaction,
  wanted: Pick<SavedGame, "id" | "player" | "game" | "leftGame">,
  played: readonly TimedMove[] = [],
): Promise<void> {
  const { name } = wanted.game.options;
  const isRemoved = isRemovedName(await loadPlayer(tx, wanted.player), name);
  const started = isRemoved ? unnamed(wanted) : wanted;
  const { id, player: playerId, game } = started;
  const saved: SavedGame = {
    ...started,
    createdAt: tx.now,
    senders: [],
    chunks: 0,
    tail: new Uint8Array(),
    personalBest: false,
    isKept: false,
    isRemoved: false,
    isFlagless: true,
  };
  writeGame(tx, appendMoves(tx, saved, played, 0));
  tx.addedBytes += roughBytes(cellCount(game.options), played.length);
  if (hasBegun(game)) await noteBegun(tx, saved);
  const player = await loadPlayer(tx, playerId);
  const running = await newestUnfinished(tx, player);
  const ids = running.map((each) => each.id);
  const after = afterStart(player, id, game.options, ids);
  writePlayer(tx, playerId, after);
  if (isReturning(player, tx.now)) {
    tx.afterwards.push((transact) =>
      keepForGood(ignoringDamage(transact), playerId)
    );
  }
  // A game that was paused under format 1 is in no other list.
  running.filter((each) =>
    wasPaused(each) && !after.unfinished.includes(each.id)
  )
    .forEach((each) => notePaused(tx, each));
}

/**
 * Notes that a player leaves a game for a new one. Gives the game that they may
 * go back to: this one, or if it was never begun, the one that was left for it.
 */
export async function leaveGame(
  tx: Transaction,
  player: string,
  id: string,
): Promise<string | undefined> {
  const saved = await loadGame(tx, id).catch(unlessDamaged);
  if (saved?.player !== player) return undefined;
  if (!isInProgress(saved.game)) return saved.leftGame;
  // There is one try at a daily board, so a slip of the hand must not end it.
  if (saved.game.options.source.kind === "daily") return id;
  writeGame(tx, { ...saved, isLeft: true }, saved);
  return id;
}

/**
 * Ends the game that was left for this one, in a later commit: two endings need
 * more checks than one commit takes. `leftGame` is cleared only then, so if that
 * commit is cut off, the next move asks for it again.
 */
export function endLeftGameAfterwards(
  tx: Transaction,
  { id, leftGame }: SavedGame,
): void {
  if (!leftGame) return;
  tx.afterwards.push((transact) =>
    transact(async (later) => {
      const saved = await loadGame(later, id);
      if (!saved?.leftGame) return;
      await abandon(later, leftGame);
      writeGame(later, { ...saved, leftGame: undefined }, saved);
    })
  );
}

async function abandon(tx: Transaction, id: string): Promise<void> {
  const saved = await loadGame(tx, id).catch(unlessDamaged);
  if (!saved?.isLeft) return;
  const present = await settleRacing(tx, saved);
  const game = abandoned(present.game, tx.now);
  if (game !== present.game) await saveProgress(tx, present, game);
}

/** Stores a game's next state and, if that ends it, all that follows. */
export async function saveProgress(
  tx: Transaction,
  before: SavedGame,
  game: Game,
  played: readonly TimedMove[] = [],
): Promise<SavedGame> {
  let saved = { ...before, game };
  if (played.length > 0) {
    endLeftGameAfterwards(tx, saved);
    saved = { ...saved, isLeft: undefined };
  }
  if (played.some(({ move }) => move.verb === "flag")) {
    saved = { ...saved, isFlagless: undefined };
  }
  if (hasBegun(game) && !hasBegun(before.game)) await noteBegun(tx, saved);
  // Help or a pause must be no way out of a game that is going badly.
  const table = tableOf(before.game);
  if (table && !tableOf(game) && hasBegun(game)) {
    if (!game.isMistimed) saved = await writeOff(tx, saved, table);
    const isCounted = saved.writtenOffAt !== undefined;
    if (isCounted) saved = { ...saved, abandonedIn: table };
  }
  if (before.game.result && !game.result) {
    await changePlayer(tx, saved.player, (p) => afterRevival(p, saved.id));
    await noteBegun(tx, saved);
  }
  await recordRacing(tx, before, game);
  if (game.result && !before.game.result) saved = await recordEnd(tx, saved);
  await recordLearning(tx, before, game);
  saved = appendMoves(tx, saved, played, before.game.elapsedMs);
  writeGame(tx, saved, before);
  return saved;
}

async function recordEnd(
  tx: Transaction,
  saved: SavedGame,
): Promise<SavedGame> {
  const credit = creditFor(saved.id, saved.game);
  if (!credit) return saved;
  await recordTime(tx, saved.game);
  const player = afterEnding(await loadPlayer(tx, saved.player), credit);
  writePlayer(tx, saved.player, player);

  const { table, played, isAbandoned } = credit;
  if (!table) return saved;
  const { id, writtenOffAt } = saved;
  const before = await loadStatistics(tx, saved.player, table);
  const statistics = writtenOffAt === undefined
    ? counted(before, table, played, isAbandoned)
    : recounted(before, table, played, { isAbandoned, writtenOffAt });
  await writeStatistics(tx, saved.player, table, statistics);

  const personalBest = statistics.best === played;
  if (personalBest && !player.firstBest) {
    writePlayer(tx, saved.player, { ...player, firstBest: id });
  }
  const ended = {
    ...saved,
    personalBest,
    gain: gainOver(before, table, played),
  };
  return await enterUnasked(
    tx,
    bestsOf(statistics).includes(played)
      ? await kept(tx, ended, player.leavesAt)
      : ended,
    nameToEnter(player, credit),
  );
}

/** Ends a game whose time has run out, whether or not anyone was looking. */
export async function settle(
  tx: Transaction,
  stored: SavedGame,
): Promise<SavedGame> {
  const saved = await settleRacing(tx, stored);
  const game = settled(saved.game, tx.now);
  return game === saved.game ? saved : await saveProgress(tx, saved, game);
}

/** Ends a game whose race has ended. */
export async function settleRacing(
  tx: Transaction,
  saved: SavedGame,
): Promise<SavedGame> {
  const { game } = saved;
  if (game.options.source.kind !== "race" || game.result) return saved;
  const endsAt = (await raceOf(tx, game))?.endsAt ?? game.movedAt;
  if (tx.now < endsAt) return saved;
  const over = endedAt(game, Math.max(endsAt, game.movedAt), "time");
  return await saveProgress(tx, saved, over);
}

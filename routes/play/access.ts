// Who may see or play a game.
import type { Layout } from "../../engine/board/layout.ts";
import { isShared } from "../../engine/matches/shared.ts";
import { withTimeApplied } from "../../engine/rules/clock.ts";
import { isInProgress } from "../../engine/rules/state.ts";
import { hasCostlySkip } from "../../engine/variants/puzzle-score.ts";
import { keys } from "../../store/database/keys.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { loadGame } from "../../store/games/games.ts";
import { endIfTimeIsUp } from "../../store/games/progress.ts";
import { mayWatch, seatIn } from "../../store/matches/game-facts.ts";
import { isFromOwnPage } from "../http/caller.ts";
import { type Ctx, transact } from "../http/context.ts";
import { recognise } from "../http/recognition.ts";
import { notFound, Refused } from "../http/refusals.ts";
import { isBoardSecretFrom } from "./secrecy.ts";
import { atUndoneEnding } from "./undone-ending.ts";

/** How the caller takes part in a game: as its owner, or from a seat. */
export type Role = { readonly seat?: number };

/** Nothing, if the caller does not play this game. */
export async function roleIn(
  c: Ctx,
  tx: Transaction,
  saved: SavedGame,
): Promise<Role | undefined> {
  const { player, former } = c.get("caller");
  if (!isShared(saved.game)) {
    return [player, former].includes(saved.player) ? {} : undefined;
  }
  const seat = await seatIn(tx, saved, [player, former]);
  return seat === undefined ? undefined : { seat };
}

export const GAME_ID = /^[0-9a-f]{16}$/;

/** The game's id in the address. KV throws on a key that is too long. */
export function gameId(id = ""): string {
  if (!GAME_ID.test(id)) throw notFound();
  return id;
}

/**
 * Every page sets the cookie, so a visitor who comes from one without it blocks
 * cookies.
 */
function noSuchGame(c: Ctx): Refused {
  if (!c.get("caller").isNew) return notFound();
  return c.req.method === "GET" && isFromOwnPage(c)
    ? new Refused(400, (w) => w.errors.noCookies)
    : new Refused(404, (w) => w.errors.notFound + w.space + w.errors.ifYours);
}

/** Reads a game and the caller's player in one call to the database. */
export async function loadWithCaller(
  c: Ctx,
  tx: Transaction,
  id: string,
): Promise<SavedGame | undefined> {
  await tx.prefetch([keys.browser(c.get("caller").browser), keys.game(id)]);
  await recognise(c, tx);
  return await loadGame(tx, id);
}

/** The caller's own game, as it is stored. */
export async function ownGame(
  c: Ctx,
  tx: Transaction,
  id = c.req.param("id"),
): Promise<SavedGame> {
  const saved = await loadWithCaller(c, tx, gameId(id));
  if (!saved || !await roleIn(c, tx, saved)) throw noSuchGame(c);
  return saved;
}

export function isOwnInProgress(c: Ctx, id: string): Promise<boolean> {
  return transact(c, async (tx) => {
    const saved = await loadWithCaller(c, tx, id);
    if (!saved || !await roleIn(c, tx, saved)) return false;
    const game = withTimeApplied(saved.game, tx.now);
    // A puzzle is at stake before its first move.
    return isInProgress(game) || hasCostlySkip(game);
  });
}

/** Whether a game is one that the caller could join, and has not. */
export async function isOpenToJoin(
  c: Ctx,
  tx: Transaction,
  id: string,
): Promise<boolean> {
  const saved = await loadGame(tx, id);
  return !!saved && isShared(saved.game) && !saved.game.result &&
    !await roleIn(c, tx, saved);
}

/**
 * A game that the caller may look at. If its ending was undone, others see it
 * at that ending.
 */
export async function visibleGame(
  c: Ctx,
  tx: Transaction,
  id = c.req.param("id"),
): Promise<SavedGame> {
  const stored = await loadGame(tx, gameId(id));
  if (!stored) throw noSuchGame(c);
  const present = await endIfTimeIsUp(tx, stored);
  if (await roleIn(c, tx, present)) return present;
  if (await mayWatch(tx, present, c.get("caller").player)) return present;
  const saved = await atUndoneEnding(c, present) ?? present;
  if (!await isBoardSecretFrom(tx, saved, c.get("caller").player)) return saved;
  // A link in the hall of fame may lead here, so say why it shows nothing.
  if (!saved.game.result || saved.game.options.secretUntil.race === undefined) {
    throw noSuchGame(c);
  }
  throw new Refused(404, (w) => w.race.secret);
}

/** A visible game at its last ending, even one since undone, with its layout. */
export async function endedGame(
  c: Ctx,
  tx: Transaction,
  id?: string,
): Promise<{ saved: SavedGame; layout: Layout }> {
  const visible = await visibleGame(c, tx, id);
  const saved = await atUndoneEnding(c, visible) ?? visible;
  const { result, field } = saved.game;
  if (!result) throw new Refused(404, (w) => w.errors.notEnded);
  if (!field) throw new Refused(404, (w) => w.errors.neverDealt);
  if (await isBoardSecretFrom(tx, saved, c.get("caller").player)) {
    throw new Refused(404, (w) => w.race.secret);
  }
  return { saved, layout: field.layout };
}

// Who may see or play a game.
import type { Layout } from "../../engine/board/layout.ts";
import { isInProgress, settled } from "../../engine/rules/game.ts";
import { isSecret } from "../../engine/scoring/daily.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { loadGame } from "../../store/games/games.ts";
import { keys } from "../../store/kv/keys.ts";
import type { Transaction } from "../../store/kv/transaction.ts";
import { settle } from "../../store/players/progress.ts";
import { isFromOwnPage } from "../http/caller.ts";
import { type Caller, type Ctx, transact } from "../http/context.ts";
import { recognise } from "../http/recognition.ts";
import { notFound, Refused } from "../http/refusals.ts";

type Role = "player" | "onlooker" | "nobody";

export function roleIn(saved: SavedGame, caller: Caller, now: number): Role {
  if ([caller.player, caller.former].includes(saved.player)) return "player";
  return isSecret(saved.game, now) ? "nobody" : "onlooker";
}

export const GAME_ID = /^[0-9a-f]{16}$/;

/** The game's id in the address. KV throws on a key that is too long. */
export function gameId(id = ""): string {
  if (!GAME_ID.test(id)) throw notFound();
  return id;
}

/** Every page of ours sets the cookie, so one that led here without it was refused it. */
function noSuchGame(c: Ctx): Refused {
  if (!c.get("caller").isNew) return notFound();
  return c.req.method === "GET" && isFromOwnPage(c)
    ? new Refused(400, (w) => w.errors.noCookies)
    : new Refused(404, (w) => w.errors.notFound + w.space + w.errors.ifYours);
}

function isCallers(
  c: Ctx,
  tx: Transaction,
  saved?: SavedGame,
): saved is SavedGame {
  return saved !== undefined &&
    roleIn(saved, c.get("caller"), tx.now) === "player";
}

/** Reads a game, and in the same call whose browser is asking. */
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
  if (!isCallers(c, tx, saved)) throw noSuchGame(c);
  return saved;
}

export function isOwnInProgress(c: Ctx, id: string): Promise<boolean> {
  return transact(c, async (tx) => {
    const saved = await loadWithCaller(c, tx, id);
    return isCallers(c, tx, saved) &&
      isInProgress(settled(saved.game, tx.now));
  });
}

/** A game that the caller may look at, as it stands now. */
export async function visibleGame(
  c: Ctx,
  tx: Transaction,
  id = c.req.param("id"),
): Promise<SavedGame> {
  const stored = await loadGame(tx, gameId(id));
  if (!stored) throw noSuchGame(c);
  const saved = await settle(tx, stored);
  if (roleIn(saved, c.get("caller"), tx.now) === "nobody") throw noSuchGame(c);
  return saved;
}

/** A visible game that has ended, and so may show its layout. */
export async function endedGame(
  c: Ctx,
  tx: Transaction,
  id?: string,
): Promise<{ saved: SavedGame; layout: Layout }> {
  const saved = await visibleGame(c, tx, id);
  const { result, field } = saved.game;
  if (!result) throw new Refused(404, (w) => w.errors.notEnded);
  if (!field) throw new Refused(404, (w) => w.errors.neverDealt);
  return { saved, layout: field.layout };
}

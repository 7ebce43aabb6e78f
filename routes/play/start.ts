import { createHmac, randomBytes } from "node:crypto";
import { paceOfGame } from "../../engine/matches/pace.ts";
import { canBeGhost } from "../../engine/matches/race.ts";
import { gameAfter, withMinesFlagged } from "../../engine/replays/play-on.ts";
import { firstOpened } from "../../engine/replays/replay.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import {
  dealOf,
  givenOf,
  isDealtInPlay,
  startCellOf,
} from "../../engine/rules/source.ts";
import { currentVariant } from "../../engine/variants/variants.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadMoves } from "../../store/games/moves.ts";
import { leaveGame } from "../../store/games/progress.ts";
import { startGame } from "../../store/games/save.ts";
import { type Caller, type Ctx, transact } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { inSlices } from "../http/slow-work.ts";
import { drillSetup, lessonSetup } from "../learn/setups.ts";
import { endedGame, loadWithCaller } from "./access.ts";
import type { Setup, Wanted } from "./setup.ts";

/** A game that is asked for. */
export type Start = {
  readonly id: string;
  readonly wanted: Wanted;
  /** The game that the player leaves for it. */
  readonly leaves?: string;
};

export function newGameId(): string {
  return randomBytes(8).toString("hex");
}

/** A repeated post gets the same id, which nobody else can predict. */
export function gameIdFor(
  { token }: Caller,
  key: string,
  wanted: Wanted,
): string {
  return createHmac("sha256", token).update(JSON.stringify([key, wanted]))
    .digest("hex").slice(0, 16);
}

export async function startOnce(
  c: Ctx,
  tx: Transaction,
  { id, wanted, leaves }: Start,
): Promise<void> {
  // It is there if the post came before, or a commit that failed was applied.
  if (await loadWithCaller(c, tx, id)) return;
  const { player } = c.get("caller");
  const { options, layout, moves = [] } =
    // Read in a transaction of its own, to save the commit's few checks.
    await transact(c, (reading) => setUp(c, reading, wanted));
  const { game, played } = await inSlices(
    c,
    gameAfter(options, layout, moves, tx.now),
  );
  const leftGame = leaves && await leaveGame(tx, player, leaves);
  await startGame(tx, { id, player, game, leftGame }, played);
}

type SetupWithMoves = Setup & { moves?: readonly TimedMove[] };

async function setUp(
  c: Ctx,
  tx: Transaction,
  wanted: Wanted,
): Promise<SetupWithMoves> {
  if ("retry" in wanted) return retrySetup(c, tx, wanted.retry, wanted.move);
  if ("lesson" in wanted) return await lessonSetup(c, wanted.lesson);
  if ("drill" in wanted) return await drillSetup(c, tx, wanted);
  return wanted;
}

async function retrySetup(
  c: Ctx,
  tx: Transaction,
  id: string,
  move = 0,
): Promise<SetupWithMoves> {
  const { saved, layout } = await endedGame(c, tx, id);
  const { options } = saved.game;
  if (options.variant.boards === "own") {
    throw new Refused(409, (w) => w.expedition.ownBoards);
  }
  const caller = c.get("caller");
  const isDealt = isDealtInPlay(options);
  const hasGhost = move === 0 && canBeGhost(options);
  const moves = isDealt || hasGhost || move > 0
    ? await loadMoves(tx, saved)
    : [];
  const ghost = hasGhost
    ? await inSlices(c, paceOfGame(saved.game, moves))
    : [];
  // The first cell is no longer free, so say where the game began.
  const start = isDealt ? firstOpened(saved.game, moves) : startCellOf(options);
  const player = await loadPlayer(tx, caller.player);
  const name = options.name && (player.name ?? caller.w.game.anonymous);
  const isFromMatch = options.variant.boards === "shared";
  const made = moves.slice(0, move);
  return {
    // `secretUntil` is copied, so the retry is as secret as the original.
    options: {
      ...options,
      variant: isFromMatch ? currentVariant("classic") : options.variant,
      source: {
        kind: "retried",
        deal: dealOf(options),
        start,
        given: givenOf(options),
        ...ghost.length > 0 && { ghost },
      },
      name,
    },
    layout,
    moves: isFromMatch
      ? await inSlices(c, withMinesFlagged(saved.game, made))
      : made,
  };
}

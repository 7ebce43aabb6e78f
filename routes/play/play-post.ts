import { isDeepStrictEqual } from "node:util";
import type { Command } from "../../engine/commands/command.ts";
import {
  type Misreading,
  onBoard,
  type Parsed,
} from "../../engine/commands/parse.ts";
import { retell } from "../../engine/commands/retell.ts";
import { takeTurn, type TurnEvent } from "../../engine/commands/turn.ts";
import type { Advice } from "../../engine/learn/advice.ts";
import { replayed } from "../../engine/replays/replay.ts";
import type { Game } from "../../engine/rules/game.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import { see, type View } from "../../engine/rules/view.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { loadMoves } from "../../store/games/moves.ts";
import {
  endLeftGameAfterwards,
  saveProgress,
  settleRacing,
} from "../../store/games/progress.ts";
import {
  hasPlayed,
  mayHaveForgotten,
  playedFrom,
  type Stamp,
  withStamp,
} from "../../store/games/senders.ts";
import { type Ctx, transact } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";
import { ownGame } from "./access.ts";
import { loadScene, type Scene } from "./scene.ts";
import { type Start, startOnce } from "./start.ts";

/** A post of moves, parsed. */
export type Post = {
  /** The game that it is for. */
  readonly id: string;
  readonly commands: Parsed[];
  readonly stamp: Stamp;
  readonly seen?: number;
};

export type PlayedPost = Scene & {
  /** How the game looked when the post arrived, and how it looks now. */
  readonly before: View;
  readonly view: View;
  readonly commands: readonly Command[];
  readonly advice: Advice;
  readonly events: readonly TurnEvent[];
  /**
   * How the game looked before those events. Absent if the post was played so
   * long ago that only its questions were answered.
   */
  readonly toldFrom?: View;
};

/** Moves whose commit was sent, and the game that they were played on. */
type Attempt = { readonly on: SavedGame; readonly played: TimedMove[] };

/**
 * Whether an attempt was applied, for all that it reported, and other tabs have
 * since pushed its stamp out. Its moves then still stand in the replay.
 */
async function landedUnseen(
  tx: Transaction,
  saved: SavedGame,
  { on, played }: Attempt,
): Promise<boolean> {
  if (!mayHaveForgotten(on.senders, saved.senders)) return false;
  const since = (await loadMoves(tx, saved)).slice(on.game.moves);
  return isDeepStrictEqual(since.slice(0, played.length), played);
}

function wasGivenUp(event: TurnEvent): boolean {
  return event.kind === "refused" &&
    (event.why === "no-board-found" || event.why === "too-hard");
}

/**
 * Loads a game, plays a post's commands exactly once, and commits. With
 * `start`, the game is made in the same commit.
 */
export function playPost(
  c: Ctx,
  { id, commands: parsed, stamp, seen }: Post,
  start?: Start,
): Promise<PlayedPost | Misreading> {
  const { random } = c.get("services");
  // One budget serves all attempts but a first on a recalled game, which may
  // prove to have been for nothing.
  const budget = postBudget();
  let last: Attempt | undefined;
  return transact(c, async (tx) => {
    const { now } = tx;
    if (start) await startOnce(c, tx, start);
    let saved = await settleRacing(tx, await ownGame(c, tx, id));
    const before = see(saved.game, now);
    const commands = onBoard(before.options, parsed);
    if ("why" in commands) {
      tx.discard();
      return commands;
    }

    // A remote commit can report failure after it was applied, and a reply can
    // be lost, so look for this post before playing its moves again.
    const isRepeat = hasPlayed(saved.senders, stamp) ||
      (last !== undefined && await landedUnseen(tx, saved, last));
    if (isRepeat && saved.game.moves > 0) endLeftGameAfterwards(tx, saved);
    const due = isRepeat ? commands.filter((each) => "ask" in each) : commands;
    const undoes = due.some((each) => "verb" in each && each.verb === "undo");
    const present = undoes ? await withTrail(c, tx, saved) : saved.game;
    const turn = await inSlices(
      c,
      takeTurn(present, due, {
        now,
        random,
        seen,
        budget: tx.hasRecalled ? postBudget() : budget,
      }),
    );
    const { game, played, advice } = turn;
    const told = isRepeat
      ? await retold(c, tx, saved, stamp, commands) ?? { events: turn.events }
      : { events: turn.events, toldFrom: before };

    // A search that was given up is stamped too, so that a repeat skips it.
    const counts = played.length > 0 || turn.events.some(wasGivenUp);
    if (played.length > 0) last = { on: saved, played };
    if (counts) {
      const [sender, count] = stamp;
      const senders = withStamp(saved.senders, [sender, count, before.moves]);
      saved = { ...saved, senders };
    }
    if (counts || game.version > before.version) {
      saved = await saveProgress(tx, saved, game, played);
    }
    const scene = await loadScene(c, tx, saved);
    return {
      ...scene,
      ...told,
      before,
      view: see(game, now),
      commands,
      advice,
    };
  }, id);
}

/** A stored game, with what an undo has to know of its past. */
async function withTrail(
  c: Ctx,
  tx: Transaction,
  saved: SavedGame,
): Promise<Game> {
  const { game } = saved;
  const { trail } = await inSlices(
    c,
    replayed(game, await loadMoves(tx, saved)),
  );
  return { ...game, trail };
}

async function retold(
  c: Ctx,
  tx: Transaction,
  saved: SavedGame,
  stamp: Stamp,
  commands: readonly Command[],
): Promise<Pick<PlayedPost, "events" | "toldFrom"> | undefined> {
  const from = playedFrom(saved.senders, stamp);
  if (from === undefined) return undefined;
  const moves = await loadMoves(tx, saved);
  const { before, events } = await inSlices(
    c,
    retell(saved.game, moves, from, commands, tx.now, postBudget()),
  );
  return { events, toldFrom: before };
}

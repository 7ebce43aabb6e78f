import { isDeepStrictEqual } from "node:util";
import type { Command } from "../../engine/commands/command.ts";
import type { Misreading, Parsed } from "../../engine/commands/parse.ts";
import type { BatchResult } from "../../engine/commands/retell.ts";
import {
  type Resources,
  takeTurn,
  type Turn,
  type TurnEvent,
} from "../../engine/commands/turn.ts";
import type { Advice } from "../../engine/learn/advice.ts";
import { replayed } from "../../engine/replays/replay.ts";
import type { Game } from "../../engine/rules/game.ts";
import {
  type Refusal,
  type TimedMove,
  TURN_REFUSALS,
} from "../../engine/rules/move.ts";
import { see, type View } from "../../engine/rules/view.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import type { Work } from "../../engine/work.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { loadMoves } from "../../store/games/moves.ts";
import {
  endIfMatchIsOver,
  endLeftGameAfterCommit,
  saveTurn,
} from "../../store/games/progress.ts";
import {
  hasPlayed,
  inSeat,
  mayHaveForgotten,
  type Receipt,
  withReceipts,
} from "../../store/games/senders.ts";
import { type Ctx, transact } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";
import { ownGame, roleIn } from "./access.ts";
import { cacheResults, numberBatches, pastResults } from "./batches.ts";
import { loadScene, type Scene } from "./scene.ts";
import { type Start, startOnce } from "./start.ts";

/** A post of moves, parsed. */
export type Post = {
  /** The game that it is for. */
  readonly id: string;
  /** Oldest first. The last is the post's own, and `receipt` names that one. */
  readonly batches: Parsed[][];
  readonly receipt: Receipt;
  readonly seen?: number;
  /** The version that showed when its oldest move was made, if not `seen`. */
  readonly saw?: number;
  /** It has the field `earlier`, so its sender may have other posts in flight. */
  readonly mayOverlap?: boolean;
};

export type PlayedPost = Scene & {
  readonly post: Post;
  /** How the game looked when the post arrived, and how it looks now. */
  readonly before: View;
  readonly view: View;
  /** The commands of all its batches, and their events. */
  readonly commands: readonly Command[];
  readonly events: readonly TurnEvent[];
  readonly advice: Advice;
  /** One for each batch. */
  readonly results: readonly BatchResult[];
  /** It was played so long ago that only its questions were answered now. */
  readonly isOldRepeat: boolean;
  /** A later post of its sender has been played, which carried its batches. */
  readonly isOvertaken: boolean;
};

/** Moves whose commit was sent, and the game that they were played on. */
type Attempt = { readonly on: SavedGame; readonly played: TimedMove[] };

/**
 * Whether a commit that reported failure was applied after all, and other tabs
 * have since pushed its receipt out of the record. Its moves are then in the replay.
 */
async function wasAppliedAndForgotten(
  tx: Transaction,
  saved: SavedGame,
  { on, played }: Attempt,
  sender: string,
): Promise<boolean> {
  if (!mayHaveForgotten(on.senders, saved.senders, sender)) return false;
  const since = (await loadMoves(tx, saved)).slice(on.game.moves);
  return isDeepStrictEqual(since.slice(0, played.length), played);
}

/** The refusals that a second try of the same post might not meet. */
const TEMPORARY_REFUSALS: readonly Refusal[] = [
  "no-board-found",
  "too-hard",
  "partner-began",
  "flags-changed",
  ...TURN_REFUSALS,
];

function mightPassLater(event: TurnEvent): boolean {
  return event.kind === "refused" && TEMPORARY_REFUSALS.includes(event.why);
}

/**
 * Loads a game, plays each batch of a post exactly once, and commits. With
 * `start`, the game is made in the same commit.
 */
export function playPost(
  c: Ctx,
  post: Post,
  start?: Start,
): Promise<PlayedPost | Misreading> {
  const { id, seen, saw = seen } = post;
  const { random } = c.get("services");
  const sharedBudget = postBudget();
  let lastAttempt: Attempt | undefined;
  return transact(c, async (tx) => {
    const { now } = tx;
    if (start) await startOnce(c, tx, start);
    let saved = await endIfMatchIsOver(tx, await ownGame(c, tx, id));
    const { senders, game: { options } } = saved;
    const seat = (await roleIn(c, tx, saved))?.seat;
    const mover = seat === undefined
      ? undefined
      : { seat, saw: saw ?? saved.game.version, now };
    const [sender, count] = inSeat(post.receipt, seat);
    const batches = numberBatches(options, post.batches, [sender, count]);
    if ("why" in batches) {
      tx.discard();
      return batches;
    }

    // A reply can be lost, and a remote commit can report failure after it was
    // applied, so look for each batch before playing its moves again.
    const hasLanded = lastAttempt &&
      await wasAppliedAndForgotten(tx, saved, lastAttempt, sender);
    const playedBatches = batches.filter(({ receipt }) =>
      hasLanded || hasPlayed(senders, receipt)
    );
    const isRepeat = playedBatches.length === batches.length;
    if (isRepeat && saved.game.moves > 0) endLeftGameAfterCommit(tx, saved);
    const isOvertaken = hasPlayed(senders, [sender, count + 1]);
    const earlierResults = isOvertaken
      ? undefined
      : await pastResults(c, tx, saved, playedBatches, mover);

    const commands = batches.flatMap((batch) => batch.commands);
    const toPlay = isRepeat
      ? [commands.filter((each) => "ask" in each)]
      : batches.slice(playedBatches.length).map((batch) => batch.commands);
    // A try on a cached record may be wasted, so it leaves the retries' budget whole.
    const budget = tx.usedCache ? postBudget() : sharedBudget;
    const present = await withUndoHistory(c, tx, saved, toPlay.flat());
    const turns = await inSlices(
      c,
      takeTurns(present, toPlay, { now, random, seen, mover, budget }),
    );
    const { game, played, advice } = turns;
    const [{ before }] = turns.results;
    const unknownResult = { before, events: [], versionAfter: before.version };
    const results = isRepeat ? earlierResults ?? turns.results : [
      ...earlierResults ?? playedBatches.map(() => unknownResult),
      ...turns.results,
    ];

    // Such a refusal is recorded too, so that a repeat does not play the move after all.
    const isRecorded = played.length > 0 ||
      turns.results.some(({ events }) => events.some(mightPassLater));
    if (played.length > 0) lastAttempt = { on: saved, played };
    if (isRecorded) {
      const receipts = batches.map(({ receipt }, i): Receipt => [
        sender,
        receipt[1],
        results[i].before.moves,
      ]);
      saved = { ...saved, senders: withReceipts(senders, ...receipts) };
      if (post.mayOverlap) cacheResults(saved, results);
    }
    if (isRecorded || game.version > before.version) {
      saved = await saveTurn(tx, saved, game, played);
    }
    return {
      ...await loadScene(c, tx, saved),
      post,
      before,
      view: see(game, now, seat),
      commands,
      events: results.flatMap(({ events }) => events),
      advice,
      results,
      isOldRepeat: isRepeat && !earlierResults,
      isOvertaken,
    };
  }, id);
}

type Turns = Omit<Turn, "events"> & { readonly results: BatchResult[] };

/** Plays each batch as a turn of its own. */
function* takeTurns(
  game: Game,
  batches: readonly (readonly Command[])[],
  resources: Resources,
): Work<Turns> {
  const results: BatchResult[] = [];
  const played: TimedMove[] = [];
  let advice: Advice = {};
  for (const commands of batches) {
    const before = see(game, resources.now, resources.mover?.seat);
    const turn = yield* takeTurn(game, commands, resources);
    ({ game, advice } = turn);
    played.push(...turn.played);
    results.push({ before, events: turn.events, versionAfter: game.version });
  }
  return { game, played, advice, results };
}

/** The stored game. An undo needs its history, which only a replay can give. */
async function withUndoHistory(
  c: Ctx,
  tx: Transaction,
  saved: SavedGame,
  commands: readonly Command[],
): Promise<Game> {
  const { game } = saved;
  if (!commands.some((each) => "verb" in each && each.verb === "undo")) {
    return game;
  }
  const moves = await loadMoves(tx, saved);
  const { undoHistory } = await inSlices(c, replayed(game, moves));
  return { ...game, undoHistory };
}

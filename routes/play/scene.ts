import { isShared } from "../../engine/matches/shared.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import type { Sitting } from "../../engine/records/sitting.ts";
import { withTimeApplied } from "../../engine/rules/clock.ts";
import { isInProgress } from "../../engine/rules/state.ts";
import { suggestsRecovery } from "../../store/accounts/codes.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { peekGames } from "../../store/games/games.ts";
import { endIfTimeIsUp } from "../../store/games/progress.ts";
import { gamesToResume } from "../../store/games/unfinished.ts";
import { matchViewFor, mayWatch } from "../../store/matches/game-facts.ts";
import type { EndFacts } from "../../views/play/end-panel.tsx";
import { dailyEndFacts } from "../daily/standing.ts";
import type { Ctx } from "../http/context.ts";
import { ownEntry, publicName } from "../records/game-facts.ts";
import { ownGame, roleIn } from "./access.ts";
import { isBoardSecretFrom } from "./secrecy.ts";
import type { ShownGame } from "./undone-ending.ts";

/** A game with what its page shows beside it, all read before any drawing. */
export type Scene = {
  readonly saved: SavedGame;
  readonly isOwn: boolean;
  /** The caller's seat, if the game is shared. */
  readonly seat?: number;
  /** For an onlooker: the name that its player has made public, if any. */
  readonly playerName?: string;
  /** An unfinished game to go back to, until this one's first move. */
  readonly back?: string;
  /** Only with a page or a new game: what stands beside the board on a wide screen. */
  readonly sitting?: Sitting;
  readonly endFacts?: EndFacts;
  /** How the match stands, if it is played in one. */
  readonly match?: MatchView;
};

export async function loadScene(
  c: Ctx,
  tx: Transaction,
  saved: ShownGame,
): Promise<Scene> {
  const caller = c.get("caller");
  const role = await roleIn(c, tx, saved);
  const [isOwn, seat] = [role !== undefined, role?.seat];
  // Whoever sees a shared game needs the names of its seats.
  const isFollowed = isShared(saved.game) ||
    (!isOwn && await mayWatch(tx, saved, caller.player));
  const match = isFollowed
    ? await matchViewFor(tx, saved, caller.player)
    : isOwn
    ? await matchViewFor(tx, saved, saved.player)
    : undefined;
  // A game is shown without whatever a damaged record would have added to it.
  if (!saved.game.result) {
    const back = await gameToGoBackTo(tx, saved).catch(skipIfDamaged);
    return { saved, isOwn, seat, match, back };
  }
  const endFacts = {
    isUndone: saved.isEndingUndone,
    personalBest: isOwn && saved.personalBest,
    shareUrl: await isBoardSecretFrom(tx, saved)
      ? undefined
      : `${caller.origin}/games/${saved.id}`,
    entry: isOwn ? await ownEntry(tx, saved).catch(skipIfDamaged) : undefined,
    isBoardSecret: isOwn && await isBoardSecretFrom(tx, saved, saved.player),
    daily: isOwn
      ? await dailyEndFacts(c, tx, saved).catch(skipIfDamaged)
      : undefined,
    suggestsRecovery: isOwn &&
      await suggestsRecovery(tx, saved).catch(skipIfDamaged) === true,
  };
  const playerName = isOwn
    ? undefined
    : await publicName(tx, saved).catch(skipIfDamaged);
  return { saved, isOwn, seat, playerName, match, endFacts };
}

/** The caller's own game, as it stands now. */
export async function ownScene(c: Ctx, tx: Transaction): Promise<Scene> {
  return await loadScene(c, tx, await endIfTimeIsUp(tx, await ownGame(c, tx)));
}

async function gameToGoBackTo(
  tx: Transaction,
  { game, leftGame, player }: SavedGame,
): Promise<string | undefined> {
  if (game.moves > 0) return undefined;
  const games = leftGame
    ? await peekGames(tx, [leftGame])
    : await gamesToResume(tx, player, await loadPlayer(tx, player));
  return games.find((each) => isInProgress(withTimeApplied(each.game, tx.now)))
    ?.id;
}

import { hasComparison } from "../../engine/daily/times.ts";
import {
  progressOf,
  type RaceView,
  seeRace,
} from "../../engine/matches/standings.ts";
import { isTooFast, type Period } from "../../engine/records/places.ts";
import { resultOf } from "../../engine/records/statistics.ts";
import { settled } from "../../engine/rules/clock.ts";
import { isInProgress } from "../../engine/rules/state.ts";
import { hasRecoveryCode } from "../../store/accounts/accounts.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { unlessDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { peekGames } from "../../store/games/games.ts";
import { settle } from "../../store/games/progress.ts";
import { gamesToResume } from "../../store/games/unfinished.ts";
import { loadProgress, raceOf } from "../../store/matches/races.ts";
import { rankOf, rowIn } from "../../store/records/rows.ts";
import { costsRank, entryOf } from "../../store/records/tables.ts";
import type { EndFacts } from "../../views/play/end-panel.tsx";
import type { Ctx } from "../http/context.ts";
import { isPlayerOf, ownGame } from "./access.ts";
import { isKeptFrom } from "./secrecy.ts";

/** A rank is told as far down as the hall of fame shows. */
const TOLD_RANKS = 100;

/** A game with what its page shows beside it, all read before any drawing. */
export type Scene = {
  readonly saved: SavedGame;
  readonly isOwn: boolean;
  /** For an onlooker: the name that its player has made public, if any. */
  readonly playerName?: string;
  /** An unfinished game to go back to, until this one's first move. */
  readonly back?: string;
  readonly endFacts?: EndFacts;
  /** For a racer: how their race stands. */
  readonly race?: RaceView;
};

export async function loadScene(
  c: Ctx,
  tx: Transaction,
  saved: SavedGame,
): Promise<Scene> {
  const caller = c.get("caller");
  const isOwn = isPlayerOf(saved, caller);
  const race = isOwn ? await raceBeside(tx, saved) : undefined;
  // A game is shown without whatever a damaged record would have added to it.
  if (!saved.game.result) {
    const back = await wayBack(tx, saved).catch(unlessDamaged);
    return { saved, isOwn, race, back };
  }
  const endFacts = {
    personalBest: isOwn && saved.personalBest,
    shareUrl: await isKeptFrom(tx, saved)
      ? undefined
      : `${caller.origin}/games/${saved.id}`,
    entry: isOwn ? await ownEntry(tx, saved).catch(unlessDamaged) : undefined,
    isBoardSecret: isOwn && await isKeptFrom(tx, saved, saved.player),
    hasComparison: isOwn && hasComparison(saved.game.options, tx.now),
    suggestsRecovery: isOwn &&
      await isFirstBest(tx, saved).catch(unlessDamaged) === true,
  };
  const playerName = isOwn
    ? undefined
    : await publicName(tx, saved).catch(unlessDamaged);
  return { saved, isOwn, playerName, race, endFacts };
}

async function raceBeside(
  tx: Transaction,
  { id, game, player }: SavedGame,
): Promise<RaceView | undefined> {
  const race = await raceOf(tx, game);
  if (!race) return undefined;
  // What this very post has done is not among the stored progress yet.
  const progress = [...await loadProgress(tx, race.id), progressOf(id, game)];
  return seeRace(race, progress, player, tx.now);
}

/** The caller's own game, as it stands now. */
export async function ownScene(c: Ctx, tx: Transaction): Promise<Scene> {
  return await loadScene(c, tx, await settle(tx, await ownGame(c, tx)));
}

async function ownEntry(
  tx: Transaction,
  saved: SavedGame,
): Promise<EndFacts["entry"]> {
  const entry = await entryOf(tx, saved);
  if (!entry) return undefined;
  const { table, played, standing, places } = entry;
  const { name, autoName } = await loadPlayer(tx, saved.player);
  const rankIn = (period: Period): Promise<number | undefined> =>
    rankOf(tx, table, period, played, TOLD_RANKS);
  const today = places && rowIn(places, "day", tx.now);
  const mayRank = standing === "listed" || standing === "better";
  return {
    table,
    standing,
    name: standing === "listed" ? places?.name : name,
    isAuto: autoName !== undefined,
    isTooFast: isTooFast(table, played),
    costsRank: costsRank(entry),
    rowResult: places && resultOf(table, places),
    gain: saved.gain,
    rank: mayRank ? await rankIn("all") : undefined,
    rankToday: standing === "outdone" && today?.game === saved.id
      ? await rankIn("day")
      : undefined,
  };
}

/** Whether it is its player's first best, and they have no recovery code. */
async function isFirstBest(
  tx: Transaction,
  { id, player, personalBest }: SavedGame,
): Promise<boolean> {
  return personalBest && (await loadPlayer(tx, player)).firstBest === id &&
    !await hasRecoveryCode(tx, player);
}

async function publicName(
  tx: Transaction,
  saved: SavedGame,
): Promise<string | undefined> {
  const { name, isBarred } = await loadPlayer(tx, saved.player);
  if (saved.isRemoved || isBarred) return undefined;
  return saved.game.options.name ?? (await entryOf(tx, saved))?.places?.name ??
    name;
}

async function wayBack(
  tx: Transaction,
  { game, leftGame, player }: SavedGame,
): Promise<string | undefined> {
  if (game.moves > 0) return undefined;
  const games = leftGame
    ? await peekGames(tx, [leftGame])
    : await gamesToResume(tx, player, await loadPlayer(tx, player));
  return games.find((each) => isInProgress(settled(each.game, tx.now)))?.id;
}

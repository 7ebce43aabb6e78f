// What is stored about a player, for every kind of key. Erasure, merging,
// retention and moderation go through this, and know no feature themselves.
import type { PlayerData } from "./accounts/player-data.ts";
import { clubsData } from "./clubs/player-data.ts";
import { dailyData } from "./daily/player-data.ts";
import type { keys } from "./database/keys.ts";
import { gamesData } from "./games/player-data.ts";
import { learningData } from "./learn/learning.ts";
import { duelsData } from "./matches/duels.ts";
import { matchesData } from "./matches/player-data.ts";
import { recordsData } from "./records/player-data.ts";
import { recordingsData } from "./replays/recordings.ts";

/**
 * An `account` key says who the player is, and `accounts/` handles it in the
 * last commit of an erasure or a merge. An `anonymous` one tells nothing about any player.
 */
type Handling = PlayerData | "account" | "anonymous";

// Jobs go in this order. Games and matches are first, since one that ends adds to the rest.
// Clubs are last, since they show copies of the rest.
const BY_KEY: Record<keyof typeof keys, Handling> = {
  game: gamesData,
  chunks: gamesData,
  due: gamesData,
  owned: gamesData,
  paused: gamesData,
  match: matchesData,
  progress: matchesData,
  lobby: matchesData,
  seats: matchesData,
  duels: duelsData,
  statistics: recordsData,
  best: recordsData,
  rows: recordsData,
  rankings: recordsData,
  history: recordsData,
  learning: learningData,
  recording: recordingsData,
  recordings: recordingsData,
  dailyRecord: dailyData,
  club: clubsData,
  clubLink: clubsData,
  clubNames: clubsData,
  clubDays: clubsData,
  clubBests: clubsData,
  joined: clubsData,
  player: "account",
  account: "account",
  browser: "account",
  code: "account",
  guesses: "anonymous",
  arrival: "anonymous",
  times: "anonymous",
  daily: "anonymous",
};

export const PLAYER_DATA: readonly PlayerData[] = [
  ...new Set(Object.values(BY_KEY)),
].filter((handling) => typeof handling !== "string");

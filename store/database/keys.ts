import type { Table } from "../../engine/rules/game.ts";
import type { Key } from "./backend.ts";

/** Every key. docs/data.md says what each holds, and ../registry.ts how it is erased. */
export const keys = {
  game: (id: string) => ["game", id],
  /** Sorts after `game`, so a running backup never misses a game's chunks. */
  chunks: (id: string) => ["moves", id],
  due: (dueAt: number, id: string) => ["due", dueAt, id],
  player: (player: string) => ["player", player],
  owned: (player: string) => ["owned", player],
  paused: (player: string) => ["paused", player],
  statistics: (player: string) => ["stats", player],
  best: (player: string, table: Table) => ["best", player, table],
  rows: (table: Table) => ["row", table],
  /** The rows of a day, a week or the too-fast section. `rows` has the main list. */
  rankings: (table: Table) => ["ranking", table],
  history: (player: string) => ["history", player],
  browser: (browser: string) => ["browser", browser],
  account: (player: string) => ["account", player],
  code: (hash: string) => ["code", hash],
  /** The count of wrong codes from some addresses. */
  guesses: (slot: number) => ["guesses", slot],
  arrival: (hash: string) => ["arrival", hash],
  learning: (player: string) => ["learning", player],
  /** A match of any kind is stored as `race`, and `seats` as `raced`: stored names cannot change. */
  match: (id: string) => ["race", id],
  progress: (race: string) => ["progress", race],
  lobby: (race: string) => ["lobby", race],
  duels: (player: string) => ["duels", player],
  seats: (player: string) => ["raced", player],
  times: (day: number) => ["times", day],
  daily: (day: number) => ["daily", day],
  dailyRecord: (player: string) => ["dailies", player],
  club: (id: string) => ["club", id],
  clubLink: (link: string) => ["club-link", link],
  clubNames: (club: string) => ["club-name", club],
  clubDays: (club: string) => ["club-days", club],
  clubBests: (club: string) => ["club-best", club],
  joined: (player: string) => ["joined", player],
  recording: (id: string) => ["recording", id],
  recordings: (player: string) => ["recordings", player],
} satisfies Record<string, (...parts: never[]) => Key>;

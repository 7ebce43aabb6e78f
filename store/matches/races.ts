// A race is one record, which changes only when someone comes, goes or finishes.
// Each racer's progress has a key of its own, so that their moves never collide.
import { z } from "zod";
import { fieldOf } from "../../engine/board/field.ts";
import {
  type Race,
  RACE_LIFE_DAYS,
  RACE_STARTS,
  racerOf,
} from "../../engine/matches/race.ts";
import { type Progress, progressOf } from "../../engine/matches/standings.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import type { Game } from "../../engine/rules/game.ts";
import { keys } from "../database/keys.ts";
import {
  bytes,
  type Codec,
  count,
  keyPart,
  ms,
  plain,
  skipIfDamaged,
} from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { unpackField } from "../games/cells.ts";
import { peekGames } from "../games/games.ts";
import { packOptions, unpackOptions } from "../games/options.ts";
import { packBits } from "../games/packing.ts";

const raceFields = plain(z.strictObject({
  id: keyPart,
  start: z.enum(RACE_STARTS),
  options: z.unknown(),
  createdAt: ms,
  racers: z.array(z.strictObject({
    player: keyPart,
    name: z.string().optional(),
    game: keyPart,
    wins: count,
    finish: z.strictObject({ at: ms, timeMs: ms.optional() }).optional(),
    hasFollowed: z.literal(true).optional(),
    challenge: z.enum(["ranked", "practice"]).optional(),
  })).readonly(),
  board: z.strictObject({ mines: bytes, start: count, given: count })
    .optional(),
  startsAt: ms.optional(),
  endsAt: ms,
  previous: keyPart.optional(),
  next: keyPart.optional(),
}));

export const raceCodec: Codec<Race> = {
  format: 1,
  cachedBytesOnRead: 10_000,
  cachedBytes: () => 10_000,
  encode: ({ options, board, ...race }) => ({
    ...race,
    options: packOptions(options),
    board: board && {
      mines: packBits(fieldOf(board.layout).mined, 1),
      start: board.start,
      given: board.given,
    },
  }),
  decode(data, format, key) {
    const { board: packed, ...race } = raceFields.decode(data, format, key);
    const options = unpackOptions(race.options);
    if (!packed) return { ...race, options };
    const { mines, ...board } = packed;
    const { layout, mined } = unpackField(options, mines);
    if (mined[board.start] !== 0) {
      throw new RangeError("The start is not safe.");
    }
    return { ...race, options, board: { ...board, layout } };
  },
};

const progressCodec: Codec<Progress> = plain(
  z.strictObject({ game: keyPart, opened: count, mines: count, at: ms }),
);
const timeCodec = plain(ms);

export function raceExpiry({ createdAt }: Race): number {
  return createdAt + RACE_LIFE_DAYS * DAY_MS;
}

export function loadRace(
  tx: Transaction,
  id: string,
): Promise<Race | undefined> {
  return tx.get(keys.race(id), raceCodec);
}

/** Reads a race without a check at the commit, which can take only a few. */
export async function peekRace(
  tx: Transaction,
  id: string,
): Promise<Race | undefined> {
  return (await tx.peek([keys.race(id)], raceCodec))[0];
}

/** What a new race counts against the daily allowance. */
const ABOUT_RACE_BYTES = 1000;

/**
 * Writes a race and its racers' index entries. A race with no racers is
 * deleted.
 */
export function writeRace(tx: Transaction, race: Race, before?: Race): void {
  const { id, racers } = race;
  if (!before) tx.addedBytes += ABOUT_RACE_BYTES;
  for (const { player, game } of before?.racers ?? []) {
    if (!racerOf(race, player)) tx.delete([...keys.raced(player), id]);
    if (racers.some((racer) => racer.game === game)) continue;
    tx.delete([...keys.progress(id), game]);
  }
  for (const { player } of racers) {
    if (before && racerOf(before, player)) continue;
    tx.set([...keys.raced(player), id], timeCodec, tx.now, raceExpiry(race));
  }
  if (racers.length > 0) {
    tx.set(keys.race(id), raceCodec, race, raceExpiry(race));
  } else {
    tx.delete(keys.race(id));
    tx.delete(keys.lobby(id));
  }
}

export async function loadProgress(
  tx: Transaction,
  id: string,
): Promise<Progress[]> {
  const stored = await tx.list({ prefix: keys.progress(id) }, progressCodec)
    .catch(skipIfDamaged);
  return stored ?? await progressFromGames(tx, id);
}

/** Works out the progress from the games, if a record of it is damaged. */
async function progressFromGames(
  tx: Transaction,
  id: string,
): Promise<Progress[]> {
  const racers = (await peekRace(tx, id))?.racers ?? [];
  const games = await peekGames(tx, racers.map(({ game }) => game));
  return games.map((saved) => progressOf(saved.id, saved.game));
}

export function writeProgress(
  tx: Transaction,
  race: Race,
  progress: Progress,
): void {
  const key = [...keys.progress(race.id), progress.game];
  tx.set(key, progressCodec, progress, raceExpiry(race));
}

/** The race in which a game is run. A retry of its board is run in none. */
export async function raceOf(
  tx: Transaction,
  { options: { source } }: Game,
): Promise<Race | undefined> {
  return source.kind === "race" ? await loadRace(tx, source.race) : undefined;
}

/** When a game's match ends, if it is in one. A match that is gone has ended. */
export async function matchEndOf(
  tx: Transaction,
  game: Game,
): Promise<number | undefined> {
  if (game.options.source.kind !== "race") return undefined;
  return (await raceOf(tx, game))?.endsAt ?? game.movedAt;
}

/** When a lobby's host was last seen there. */
export async function hostSeenAt(tx: Transaction, race: Race): Promise<number> {
  const [seenAt] = await tx.peek([keys.lobby(race.id)], timeCodec)
    .catch(skipIfDamaged) ?? [];
  return seenAt ?? race.createdAt;
}

export function noteHostSeen(tx: Transaction, race: Race): void {
  tx.set(keys.lobby(race.id), timeCodec, tx.now, race.endsAt);
}

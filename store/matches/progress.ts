// Each racer's progress has a key of its own, so that their moves never collide.
import { z } from "zod";
import { matchExpiry } from "../../engine/matches/match.ts";
import type { Race } from "../../engine/matches/race.ts";
import {
  progressOf,
  type RacerProgress,
} from "../../engine/matches/standings.ts";
import { keys } from "../database/keys.ts";
import {
  type Codec,
  count,
  keyPart,
  ms,
  plain,
  skipIfDamaged,
} from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { peekGames } from "../games/games.ts";
import { readOnce } from "./read-once.ts";

const progressCodec: Codec<RacerProgress> = plain(
  z.strictObject({ game: keyPart, opened: count, mines: count, at: ms }),
);

export const loadProgress = readOnce(
  async (tx, race: Race): Promise<readonly RacerProgress[]> => {
    const stored = await tx.list(
      { prefix: keys.progress(race.id) },
      progressCodec,
    )
      .catch(skipIfDamaged);
    return stored ?? await progressFromGames(tx, race);
  },
);

/** Works out the progress from the games, if a record of it is damaged. */
async function progressFromGames(
  tx: Transaction,
  { seats }: Race,
): Promise<RacerProgress[]> {
  const games = await peekGames(tx, seats.map(({ game }) => game));
  return games.map((saved) => progressOf(saved.id, saved.game));
}

export function writeProgress(
  tx: Transaction,
  race: Race,
  progress: RacerProgress,
): void {
  const key = [...keys.progress(race.id), progress.game];
  if (race.seats.length > 1 || !race.computer) tx.announce(race.id);
  tx.set(key, progressCodec, progress, matchExpiry(race));
}

export function deleteProgress(
  tx: Transaction,
  race: Race,
  game: string,
): void {
  tx.delete([...keys.progress(race.id), game]);
}

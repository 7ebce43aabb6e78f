// How a race is made, started and left, and how a racer gets their game.
import { createHash } from "node:crypto";
import { phaseOf } from "../../engine/matches/match.ts";
import {
  HOST_AWAY_MS,
  newRace,
  type Race,
  raceBoard,
  racerGame,
  racerOf,
  startedRace,
  unseenResults,
  withEndTime,
  withRacerChanged,
} from "../../engine/matches/race.ts";
import { hasMoved } from "../../engine/matches/standings.ts";
import type { Options } from "../../engine/rules/game.ts";
import type { Level } from "../../engine/rules/levels.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadGame } from "../../store/games/games.ts";
import { startGame } from "../../store/games/save.ts";
import {
  hostSeenAt,
  noteHostSeen,
  writeEmptiedMatch,
  writeMatch,
} from "../../store/matches/matches.ts";
import { loadProgress } from "../../store/matches/progress.ts";
import { replaceRacers } from "../../store/matches/races.ts";
import type { Ctx } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { dealSharedBoard } from "../play/shared-board.ts";
import { newGameId } from "../play/start.ts";
import type { MatchRules } from "./match-rules.ts";
import { rivalsFor, rivalsWithPaces } from "./rivals.ts";

/** The time when a waiting host was last seen is written at most this often. */
const HOST_NOTED_MS = HOST_AWAY_MS / 4;

/** The options for a race on the same grid as another, at some level. */
function raceOptions({ options: { grid } }: Race, level: Level): Options {
  return classicOptions(level, { deal: "no-guess", grid });
}

/**
 * A race stores this in place of a removed player's id, so that erasing the
 * player need not change the race.
 */
export function removalHash({ id }: Race, player: string): string {
  return createHash("sha256").update(`${id} ${player}`).digest("hex").slice(
    0,
    12,
  );
}

function wasRemoved(c: Ctx, race: Race): boolean {
  return !!race.removed?.includes(removalHash(race, c.get("caller").player));
}

async function withBoardDealt(
  c: Ctx,
  tx: Transaction,
  race: Race,
): Promise<Race> {
  const board = raceBoard(race.options, await dealSharedBoard(c, race.options));
  return { ...race, board, rivals: await rivalsWithPaces(c, tx, race, board) };
}

export const raceRules: MatchRules<Race> = {
  boards: "levels",
  allowsGrids: true,
  computerField: "rival",
  entersAtOnce: false,

  async create(c, tx, plan) {
    const race = newRace(
      { ...plan, rivals: await rivalsFor(tx, plan) },
      tx.now,
    );
    if (plan.start === "anytime") return withBoardDealt(c, tx, race);
    // The computer is always ready, so a race against it has no lobby.
    return plan.computer
      ? startedRace(await withBoardDealt(c, tx, race), tx.now)
      : race;
  },

  withSeat(c, tx, race, seat) {
    if (wasRemoved(c, race)) throw new Refused(409, (w) => w.race.removed);
    const seats = [...race.seats, { game: newGameId(), ...seat }];
    return Promise.resolve(
      withEndTime({ ...race, seats, hasShrunk: undefined }, true, tx.now),
    );
  },

  async leave(c, tx, race) {
    const racer = racerOf(race, c.get("caller").player);
    if (!racer) return;
    if (phaseOf(race, tx.now) === "ended" || await loadGame(tx, racer.game)) {
      throw new Refused(409, (w) => w.race.tooLateToLeave);
    }
    const others = race.seats.filter((each) => each !== racer);
    if (others.length === 0 && race.startsAt === undefined) {
      writeEmptiedMatch(tx, race);
    } else await replaceRacers(tx, race, others);
  },

  // The host may, and anyone once the host is away.
  async mayStart(c, tx, race) {
    const racer = racerOf(race, c.get("caller").player);
    if (!racer || phaseOf(race, tx.now) !== "lobby") return false;
    const awayMs = tx.now - await hostSeenAt(tx, race);
    if (racer !== race.seats[0]) return awayMs >= HOST_AWAY_MS;
    if (awayMs >= HOST_NOTED_MS) noteHostSeen(tx, race);
    return true;
  },

  async start(c, tx, race, level) {
    if (!await raceRules.mayStart(c, tx, race)) {
      throw new Refused(409, (w) => w.race.notHost);
    }
    const options = level ? raceOptions(race, level) : race.options;
    const dealt = await withBoardDealt(c, tx, { ...race, options });
    writeMatch(tx, startedRace(dealt, tx.now), race);
  },

  async enter(c, tx, race) {
    const { player } = c.get("caller");
    const racer = racerOf(race, player);
    if (!racer || racer.finish || !race.board) return undefined;
    if (phaseOf(race, tx.now) !== "running") return undefined;
    const id = racer.game;
    if (!await loadGame(tx, id)) {
      const { game, played } = racerGame(race, race.board, racer, tx.now);
      await startGame(tx, { id, player, game }, played);
    }
    return `/games/${id}`;
  },

  async hasStartedWithout(tx, race, player) {
    const racer = racerOf(race, player);
    return racer !== undefined && race.startsAt !== undefined &&
      phaseOf(race, tx.now) !== "ended" && !await loadGame(tx, racer.game);
  },

  async tookPart(tx, race, player) {
    const racer = racerOf(race, player);
    return racer !== undefined &&
      (racer.finish !== undefined ||
        hasMoved(race, await loadProgress(tx, race), racer));
  },

  wasRemoved,

  noteSeen(c, tx, race) {
    const seenUntil = unseenResults(race, c.get("caller").player).at(-1)?.finish
      ?.at;
    if (seenUntil === undefined) return;
    writeMatch(
      tx,
      withRacerChanged(race, race.seats[0].game, { seenUntil }),
      race,
    );
  },

  mayHaveNews: (race, player) => unseenResults(race, player).length > 0,

  rematchOptions(race) {
    const { level } = race.options;
    return raceOptions(race, level === "custom" ? "beginner" : level);
  },
};

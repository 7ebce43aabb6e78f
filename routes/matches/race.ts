// How a race is made, started and left, and how a racer gets their game.
import { phaseOf } from "../../engine/matches/match.ts";
import {
  HOST_AWAY_MS,
  newRace,
  type Race,
  raceBoard,
  racerGame,
  racerOf,
  startedRace,
  withRacers,
} from "../../engine/matches/race.ts";
import type { Options } from "../../engine/rules/game.ts";
import type { Level } from "../../engine/rules/levels.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import { loadGame } from "../../store/games/games.ts";
import { startGame } from "../../store/games/save.ts";
import {
  hostSeenAt,
  noteHostSeen,
  writeMatch,
} from "../../store/matches/matches.ts";
import { replaceRacers } from "../../store/matches/races.ts";
import { Refused } from "../http/refusals.ts";
import { dealSharedBoard } from "../play/shared-board.ts";
import { newGameId } from "../play/start.ts";
import type { MatchRules } from "./match-rules.ts";

/** The time when a waiting host was last seen is written at most this often. */
const HOST_NOTED_MS = HOST_AWAY_MS / 4;

function raceOptions(level: Level): Options {
  return classicOptions(level, { deal: "no-guess" });
}

export const raceRules: MatchRules<Race> = {
  boards: "levels",
  entersAtOnce: false,

  async create(c, tx, plan) {
    const { start, options } = plan;
    const board = start === "anytime"
      ? raceBoard(options, await dealSharedBoard(c, options))
      : undefined;
    return newRace({ ...plan, board }, tx.now);
  },

  withSeat(_c, tx, race, seat) {
    const racers = [...race.seats, { game: newGameId(), ...seat }];
    return Promise.resolve(withRacers(race, racers, tx.now));
  },

  async leave(c, tx, race) {
    const racer = racerOf(race, c.get("caller").player);
    if (!racer) return;
    if (phaseOf(race, tx.now) === "ended" || await loadGame(tx, racer.game)) {
      throw new Refused(409, (w) => w.race.tooLateToLeave);
    }
    replaceRacers(tx, race, race.seats.filter((each) => each !== racer));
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
    const options = level ? raceOptions(level) : race.options;
    const board = raceBoard(options, await dealSharedBoard(c, options));
    writeMatch(tx, startedRace(race, { options, board }, tx.now), race);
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

  async waitsFor(tx, race, player) {
    const racer = racerOf(race, player);
    return racer !== undefined && race.startsAt !== undefined &&
      phaseOf(race, tx.now) !== "ended" && !await loadGame(tx, racer.game);
  },

  rematchOptions: ({ options: { level } }) =>
    raceOptions(level === "custom" ? "beginner" : level),
};

// How a team's game is made, joined and left.
import { type Match, phaseOf } from "../../engine/matches/match.ts";
import {
  newSharedMatch,
  seatNumberOf,
  withPlayerSeated,
  withSeatChanged,
} from "../../engine/matches/shared.ts";
import { teamOptions } from "../../engine/matches/team.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import type { SeatVerb } from "../../engine/rules/move.ts";
import { play } from "../../engine/rules/play.ts";
import { isNoGuess } from "../../engine/rules/source.ts";
import { copyGame, newGame } from "../../engine/rules/state.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { saveGame, startGame } from "../../store/games/save.ts";
import { writeMatch } from "../../store/matches/matches.ts";
import { loadSharedGame } from "../../store/matches/shared.ts";
import { Refused } from "../http/refusals.ts";
import { canBeDealt } from "../play/shared-board.ts";
import type { MatchRules } from "./match-rules.ts";

/** The front page offers an unfinished game for so long. After that it is only under Together. */
const OFFERED_MS = 3 * DAY_MS;

export const teamRules: MatchRules = {
  boards: "any",
  allowsGrids: true,
  entersAtOnce: true,

  async create(c, tx, plan) {
    const { id } = plan;
    const options = teamOptions(plan.options, id);
    // Better to hear of it now than at the first click, with the friends invited.
    const isInDoubt = options.level === "custom" && isNoGuess(options);
    if (isInDoubt && !await canBeDealt(c, options)) {
      throw new Refused(409, (w) => w.team.notDealt);
    }
    await startGame(tx, { id, player: id, game: newGame(options, tx.now) });
    return newSharedMatch({ ...plan, start: "anytime", options }, tx.now);
  },

  async withSeat(_c, tx, match, seat) {
    const after = withPlayerSeated(match, seat);
    await tellTheOthers(tx, after, seat.player, "join");
    return after;
  },

  async leave(c, tx, match) {
    const { player } = c.get("caller");
    if (seatNumberOf(match, player) === undefined) return;
    if (phaseOf(match, tx.now) === "ended") {
      throw new Refused(409, (w) => w.team.ended);
    }
    await tellTheOthers(tx, match, player, "leave");
    const after = withSeatChanged(
      match,
      player,
      (seat) => ({ ...seat, hasLeft: true }),
    );
    writeMatch(tx, after, match);
  },

  mayStart: () => Promise.resolve(false),
  enter: (_c, _tx, { id }) => Promise.resolve(`/games/${id}`),
  hasStartedWithout: () => Promise.resolve(false),
  mayHaveNews: ({ createdAt, endsAt }, _player, now) =>
    now < Math.min(endsAt, createdAt + OFFERED_MS),
  rematchOptions: ({ options }) => options,
};

/** Coming and going are moves, so they reach the others and the replay as any move does. */
async function tellTheOthers(
  tx: Transaction,
  match: Match,
  player: string,
  verb: SeatVerb,
): Promise<void> {
  const saved = await loadSharedGame(tx, match);
  const game = copyGame(saved.game);
  const move = { verb, seat: seatNumberOf(match, player) };
  if (play(game, move, tx.now).kind === "refused") return;
  await saveGame(tx, saved, game, [{ move, elapsedMs: game.elapsedMs }]);
}

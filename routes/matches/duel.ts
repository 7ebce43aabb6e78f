// How a duel gets its two players, and its game.
import { playComputer } from "../../engine/commands/turn.ts";
import { duelOptions } from "../../engine/matches/duel.ts";
import {
  type Match,
  NOBODY,
  type Seat,
  seatOf,
} from "../../engine/matches/match.ts";
import { newSharedMatch } from "../../engine/matches/shared.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import { COMPUTER_LEVELS } from "../../engine/variants/duel/constants.ts";
import { firstSeatOf, newDuel } from "../../engine/variants/duel/duel.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { peekGames } from "../../store/games/games.ts";
import { startGame } from "../../store/games/save.ts";
import { loadMatchView } from "../../store/matches/kinds.ts";
import { peekPrevious, writeMatch } from "../../store/matches/matches.ts";
import type { Ctx } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { inSlices } from "../http/slow-work.ts";
import type { MatchRules } from "./match-rules.ts";

export const duelRules: MatchRules = {
  boards: "levels",
  allowsGrids: false,
  computerField: "opponent",
  entersAtOnce: true,

  create: (_c, tx, plan) =>
    Promise.resolve(
      newSharedMatch({
        ...plan,
        start: "together",
        options: duelOptions(plan.id),
      }, tx.now),
    ),

  async withSeat(c, tx, match, seat) {
    // A seat that an erasure has emptied is not given to a stranger.
    if (match.startsAt !== undefined) {
      throw new Refused(409, (w) => w.duel.full);
    }
    const seats = [...match.seats, seat];
    if (match.computer) seats.push(await computerSeat(tx, match));
    if (seats.length < 2) return { ...match, seats };
    const started = { ...match, seats, startsAt: tx.now };
    await startDuel(c, tx, started);
    return started;
  },

  leave(c, tx, match) {
    if (seatOf(match, c.get("caller").player)) {
      if (match.startsAt !== undefined) {
        throw new Refused(409, (w) => w.duel.tooLateToLeave);
      }
      writeMatch(tx, { ...match, seats: [] }, match);
    }
    return Promise.resolve();
  },

  mayStart: () => Promise.resolve(false),
  enter: (_c, _tx, { id, startsAt }) =>
    Promise.resolve(startsAt === undefined ? undefined : `/games/${id}`),
  hasStartedWithout: () => Promise.resolve(false),
  mayHaveNews: ({ endsAt }, _player, now) => now < endsAt,

  rematchOptions: ({ options }) => options,
};

async function computerSeat(tx: Transaction, match: Match): Promise<Seat> {
  const previous = await peekPrevious(tx, match);
  const rows = previous ? (await loadMatchView(tx, previous, NOBODY)).rows : [];
  const wins = rows.find(({ computer }) => computer)?.wins ?? 0;
  return { player: NOBODY, computer: match.computer, wins };
}

/** In a rematch, whoever did not begin the last duel. Otherwise it is drawn. */
async function firstSeat(
  c: Ctx,
  tx: Transaction,
  match: Match,
): Promise<number> {
  const previous = await peekPrevious(tx, match);
  const [last] = previous ? await peekGames(tx, [previous.id]) : [];
  const began = last && previous?.seats[firstSeatOf(last.game)].player;
  const seat = match.seats.findIndex(({ player }) => player === began);
  return seat < 0 ? c.get("services").random(2) : 1 - seat;
}

async function startDuel(c: Ctx, tx: Transaction, match: Match): Promise<void> {
  const { id, options } = match;
  const { random } = c.get("services");
  const first = await firstSeat(c, tx, match);
  const computer = COMPUTER_LEVELS.find((level) => level === match.computer);
  const game = newDuel(options, { first, computer }, random, tx.now);
  const played: TimedMove[] = [];
  await inSlices(
    c,
    playComputer({ game, played }, {
      now: tx.now,
      random,
      budget: postBudget(),
    }),
  );
  await startGame(tx, { id, player: id, game }, played);
}

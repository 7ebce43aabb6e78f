// A race on the board of a game that its maker has played.
import { cellCount } from "../../engine/board/grid.ts";
import { matchExpiry } from "../../engine/matches/match.ts";
import { paceOfGame } from "../../engine/matches/pace.ts";
import {
  canBeRaced,
  finishOf,
  newRace,
  type Race,
  raceBoard,
  type Racer,
} from "../../engine/matches/race.ts";
import { progressOf } from "../../engine/matches/standings.ts";
import { firstOpened } from "../../engine/replays/replay.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { extendGameLife } from "../../store/games/expiry.ts";
import { expiryOf } from "../../store/games/game-record.ts";
import { writeGame } from "../../store/games/games.ts";
import { loadMoves } from "../../store/games/moves.ts";
import { endIfTimeIsUp } from "../../store/games/progress.ts";
import { raceOnBoard } from "../../store/matches/game-facts.ts";
import { writeProgress } from "../../store/matches/progress.ts";
import type { Ctx } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { inSlices } from "../http/slow-work.ts";
import { endedGame, ownGame } from "../play/access.ts";
import { isBoardSecretFrom } from "../play/secrecy.ts";
import { takeSeat } from "./seats.ts";

/** Makes a race from the caller's own game, and gives its id. */
export async function challenge(
  c: Ctx,
  tx: Transaction,
  { id, gameId, name }: { id: string; gameId: string; name: string },
): Promise<string> {
  // The game is written back below, so it must not be one whose ending was undone.
  const own = await endIfTimeIsUp(tx, await ownGame(c, tx, gameId));
  if (!own.game.result) throw new Refused(404, (w) => w.errors.notEnded);
  const { saved, layout } = await endedGame(c, tx, gameId);
  const { game } = saved;
  const { level, width, height, mines, grid, chain, secretUntil } =
    game.options;
  // Pressed twice, it is one challenge.
  const running = await raceOnBoard(tx, game.options);
  if (running) return running.id;
  if (await isBoardSecretFrom(tx, saved)) {
    throw new Refused(409, (w) => w.race.stillSecret);
  }
  const moves = await loadMoves(tx, saved);
  const start = firstOpened(game, moves);
  if (!canBeRaced(game.options) || start === undefined) {
    throw new Refused(409, (w) => w.race.notClassic);
  }
  const shape = { width, height, mines };
  const options = { ...classicOptions(shape, { chain, grid }), level };
  const board = raceBoard(options, { layout, start });
  if (
    layout.mines.includes(start) || board.given === cellCount(shape) - mines
  ) {
    throw new Refused(409, (w) => w.race.overAtOnce);
  }
  const race = await takeSeat<Racer, Race>(
    c,
    tx,
    newRace({ id, kind: "race", start: "anytime", options, board }, tx.now),
    {
      name,
      game: saved.id,
      finish: finishOf(game),
      challenge: tableOf(game) ? "ranked" : "practice",
      pace: await inSlices(c, paceOfGame(game, moves, board.given)),
    },
  );
  writeProgress(tx, race, progressOf(saved.id, game));
  const raced = {
    ...game,
    options: { ...game.options, secretUntil: { ...secretUntil, race: id } },
    isFinal: true as const,
  };
  const isShortLived = (expiryOf(saved) ?? Infinity) < matchExpiry(race);
  const lasting = isShortLived
    ? await extendGameLife(tx, saved, matchExpiry(race))
    : saved;
  writeGame(tx, { ...lasting, game: raced }, saved);
  return id;
}

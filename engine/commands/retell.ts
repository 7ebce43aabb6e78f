import type { Cell } from "../board/grid.ts";
import { correction } from "../learn/coach.ts";
import { replayed } from "../replays/replay.ts";
import type { Game } from "../rules/game.ts";
import type { Move, Refusal, TimedMove } from "../rules/move.ts";
import { play, refusal } from "../rules/play.ts";
import { see, type View } from "../rules/view.ts";
import type { Budget, Work } from "../work.ts";
import { type Command, moveOf } from "./command.ts";
import { answer } from "./questions.ts";
import type { TurnEvent } from "./turn.ts";

/**
 * What a post did when it was played, for a sender whose reply was lost. Its
 * moves are those after the first `from` of the game's.
 */
export function* retell(
  present: Game,
  moves: readonly TimedMove[],
  from: number,
  commands: readonly Command[],
  now: number,
  budget: Budget,
): Work<{ before: View; events: TurnEvent[] }> {
  const game = yield* replayed(present, moves.slice(0, from));
  game.untoldMines = present.untoldMines;
  const before = see(game, 0);
  const events: TurnEvent[] = [];
  for (const command of commands) {
    yield;
    if ("ask" in command) {
      events.push(answer(see(present, now), command));
      continue;
    }
    const move = "tool" in command ? moveOf(see(game, 0), command) : command;
    const stored = moves.at(game.moves);
    const why = refusal(game, move);
    if (why) events.push({ kind: "refused", why });
    else if (stored && isSameMove(stored.move, move)) {
      events.push(play(game, move, stored.elapsedMs));
    } else {
      const refused = {
        kind: "refused",
        why: slowRefusal(game, move),
      } as const;
      events.push((yield* correction(game, move, budget)) ?? refused);
    }
  }
  return { before, events };
}

function isSameMove(a: Move, b: Move): boolean {
  const cellOf = (move: Move): Cell | false => "cell" in move && move.cell;
  return a.verb === b.verb && cellOf(a) === cellOf(b);
}

/** Why a move that the rules allow was not stored: a replay is dealt already. */
function slowRefusal(game: Game, move: Move): Refusal {
  if ("cell" in move) return "no-board-found";
  const isDealt = game.status !== "ready" ||
    game.options.source.kind !== "dealt";
  return isDealt ? "too-hard" : "not-started";
}

// Replays stored commands to find what they did, for a sender who got no reply.
import type { Cell } from "../board/grid.ts";
import { correctionFor } from "../learn/corrections.ts";
import type { Game } from "../rules/game.ts";
import type { Move, Refusal, TimedMove } from "../rules/move.ts";
import { moverRefusal, play, refusal } from "../rules/play.ts";
import { rewound } from "../rules/state.ts";
import { see, type View } from "../rules/view.ts";
import type { Work } from "../work.ts";
import { type Command, moveOf } from "./command.ts";
import { answer } from "./questions.ts";
import type { Resources, TurnEvent } from "./turn.ts";

/** Commands that were played as one turn, after the first `from` moves of their game. */
type StoredBatch = {
  readonly commands: readonly Command[];
  readonly from: number;
};

/** What a batch of commands did. */
export type BatchResult = {
  readonly before: View;
  /** One for each command. */
  readonly events: readonly TurnEvent[];
  readonly versionAfter: number;
};

/** Replays a game up to each batch, oldest first, and then through it. */
export function* retell(
  present: Game,
  moves: readonly TimedMove[],
  batches: readonly StoredBatch[],
  { now, budget, mover }: Omit<Resources, "random">,
): Work<BatchResult[]> {
  const game = rewound(present);
  const results: BatchResult[] = [];
  for (const [i, { commands, from }] of batches.entries()) {
    for (const { move, elapsedMs } of moves.slice(game.moves, from)) {
      play(game, move, elapsedMs);
      yield;
    }
    game.untoldMines = present.untoldMines;
    const look = (): View => see(game, 0, mover?.seat);
    const before = look();
    const stored = moves.slice(from, batches[i + 1]?.from);
    const events: TurnEvent[] = [];
    for (const command of commands) {
      events.push(
        "ask" in command
          ? answer(see(present, now, mover?.seat), command)
          : yield* playAgain(
            game,
            moveOf(command, look, mover),
            stored.at(game.moves - from),
            { budget, mover },
          ),
      );
      yield;
    }
    results.push({ before, events, versionAfter: game.version });
  }
  return results;
}

/** Plays a move if it is the next that was stored, and else finds why it was not. */
function* playAgain(
  game: Game,
  move: Move,
  stored: TimedMove | undefined,
  { budget, mover }: Pick<Resources, "budget" | "mover">,
): Work<TurnEvent> {
  const why = refusal(game, move);
  if (why) return { kind: "refused", why };
  if (stored && isSameMove(stored.move, move)) {
    return play(game, move, stored.elapsedMs);
  }
  // What its player had seen then is not known, so any partner's move may have crossed it.
  const crossed = moverRefusal(
    game,
    move,
    mover && { ...mover, saw: -1, now: game.movedAt },
  );
  return (yield* correctionFor(game, move, budget)) ??
    { kind: "refused", why: crossed ?? solverRefusal(game, move) };
}

function isSameMove(a: Move, b: Move): boolean {
  const cellOf = (move: Move): Cell | false => "cell" in move && move.cell;
  return a.verb === b.verb && a.seat === b.seat && cellOf(a) === cellOf(b);
}

/** Why a move was not stored although the replay, whose mines are laid from the start, allows it. */
function solverRefusal(game: Game, move: Move): Refusal {
  if ("cell" in move) return "no-board-found";
  const isDealt = game.status !== "ready" ||
    game.options.source.kind !== "dealt";
  return isDealt ? "too-hard" : "not-started";
}

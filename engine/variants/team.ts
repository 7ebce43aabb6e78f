// One board for a team, which shares three lives.
import { allCells, neighbours } from "../board/grid.ts";
import type { Game, Variant } from "../rules/game.ts";
import type { Move, Refusal } from "../rules/move.ts";
import { whyCannotOpen } from "../rules/reveal.ts";
import { changedUnseen, type Mover, type Seating } from "../rules/seating.ts";
import { classic } from "./classic.ts";

export const TEAM_LIVES = 3;
const TEAM_IDLE_MS = 30_000;

export const team: Variant = {
  ...classic,
  name: "team",
  version: 1,
  // No `end`: one player must not end the game for the others.
  verbs: new Set([
    ...["open", "flag", "question", "unmark", "chord", "point"] as const,
    ...["join", "leave"] as const,
  ]),
  survivesMines: true,
  boards: "shared",
  tables: [],
  tableOf: () => undefined,
  lives: ({ counts }) => TEAM_LIVES - counts.exploded,
  clockStopsAfterMs: TEAM_IDLE_MS,
  seats: { refusal: crossingRefusal },
};

/**
 * Refuses a move that has become risky because of a partner's move which its
 * player had not seen yet.
 */
function crossingRefusal(
  game: Game,
  seating: Seating,
  move: Move,
  mover: Mover,
): Refusal | undefined {
  if (move.verb === "open" && !whyCannotOpen(game, move.cell)) {
    return wasMeantAsFirst(seating, mover) ? "partner-began" : undefined;
  }
  if (move.verb !== "chord") return undefined;
  // A chain of chords can run anywhere on the board.
  const { options } = game;
  const read = options.chain
    ? allCells(options)
    : neighbours(options, move.cell);
  const hasChanged = read.some((cell) =>
    whyCannotOpen(game, cell) !== "already-open" &&
    changedUnseen(seating, cell, mover)
  );
  return hasChanged ? "flags-changed" : undefined;
}

/** Only the very first cell is sure to be safe. */
function wasMeantAsFirst(
  { statusSince, touches }: Seating,
  { seat, saw }: Mover,
): boolean {
  return statusSince > 0 && saw < statusSince &&
    !touches.some((by) => by?.version === statusSince && by.seat === seat);
}

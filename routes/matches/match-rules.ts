import type { Match, MatchPlan, Seat } from "../../engine/matches/match.ts";
import type { Level } from "../../engine/rules/levels.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { Ctx } from "../http/context.ts";

/** What one kind of match does when a player makes, joins, starts or leaves it. */
export type MatchRules<M extends Match = Match> = {
  /** What can be chosen: any size and deal, or only a level, without guesses. */
  readonly boards: "any" | "levels";
  /** It can be played on another grid than squares. */
  readonly allowsGrids: boolean;
  /** The form's field that asks for the computer, if it can play this kind. */
  readonly computerField?: "opponent" | "rival";
  /** Whoever gets a seat goes straight to the game, with no page or press between. */
  readonly entersAtOnce: boolean;
  /** A match with no seats yet. The caller writes it. */
  create(c: Ctx, tx: Transaction, plan: MatchPlan): Promise<M>;
  /** The match with one more player. The caller writes it. */
  withSeat(c: Ctx, tx: Transaction, match: M, seat: Seat): Promise<M>;
  leave(c: Ctx, tx: Transaction, match: M): Promise<void>;
  /**
   * Whether the caller may start it, while it waits in its lobby. For a race's
   * host, it also stores that they are there.
   */
  mayStart(c: Ctx, tx: Transaction, match: M): Promise<boolean>;
  /** Present if somebody has to start it. */
  start?(c: Ctx, tx: Transaction, match: M, level?: Level): Promise<void>;
  /** The address of the caller's game, if they may play now. It is made if need be. */
  enter(c: Ctx, tx: Transaction, match: M): Promise<string | undefined>;
  /** Whether it has started without this seated player, who is to be taken to it. */
  hasStartedWithout(
    tx: Transaction,
    match: M,
    player: string,
  ): Promise<boolean>;
  /** Present if a seat can be idle: whether this player took part, and so follows to the rematch unasked. */
  tookPart?(tx: Transaction, match: M, player: string): Promise<boolean>;
  /** Present if a host can remove players: whether the caller was. */
  wasRemoved?(c: Ctx, match: M): boolean;
  /** Stores that the caller has seen how it stands, if that is kept. */
  noteSeen?(c: Ctx, tx: Transaction, match: M): void;
  /** Present if the front page can tell of it: whether it is worth reading in full for that. */
  mayHaveNews?(match: M, player: string, now: number): boolean;
  rematchOptions(match: M): MatchPlan["options"];
};

import type { Cell } from "../../engine/board/grid.ts";
import type { GameAnalysis } from "../../engine/replays/analysis.ts";
import type { RecordingFacts } from "../../engine/replays/recorded.ts";
import type { ReplayStep } from "../../engine/replays/replay.ts";
import { isReward } from "../../engine/rules/move.ts";
import type { View } from "../../engine/rules/view.ts";
import type { GameScreen, Swap } from "../play/screen.ts";

/** What a replay page shows: one of our games, or an imported recording. */
export type ReplaySubject = {
  readonly analysis: GameAnalysis;
  /** The replay page's path. */
  readonly path: string;
  /** Its full address, unless the board is still secret. */
  readonly shareUrl?: string;
  readonly recording?: RecordingFacts & { readonly isOwn: boolean };
  screenAt(view: View): GameScreen;
};

/** A replay at one step. */
export type Frame = {
  readonly subject: ReplaySubject;
  readonly step: ReplayStep;
  readonly screen: GameScreen;
};

export type FrameProps = Frame & { swap?: Swap };

/** How many frames the script fetches in one request. */
export const FRAMES_PER_REQUEST = 150;

/** The cells that the last `steps` moves up to this step were made on, oldest first. */
export function targetCells(
  { analysis: { replay } }: ReplaySubject,
  { number, view }: ReplayStep,
  steps = 1,
): Cell[] {
  if (view.status === "paused") return [];
  const moves = replay.moves.slice(Math.max(0, number - steps), number);
  // What came before a reward was on another board.
  return moves.slice(moves.findLastIndex(({ move }) => isReward(move.verb)) + 1)
    .flatMap(({ move }) => "cell" in move ? move.cell : []);
}

export function stepQuery(move: number, odds: boolean, via?: string): string {
  return `?move=${move}${odds ? "&odds=on" : ""}${via ? `&via=${via}` : ""}`;
}

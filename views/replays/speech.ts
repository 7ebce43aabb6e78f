// The message for one step of a replay.
import { lastStep } from "../../engine/replays/replay.ts";
import { isHelpVerb } from "../../engine/rules/move.ts";
import { oddsWords } from "../learn/advice-speech.ts";
import { guessWords } from "../learn/loss-speech.ts";
import { seatName } from "../matches/seat-name.ts";
import { sentences } from "../parts/sentences.ts";
import type { GameScreen } from "../play/screen.ts";
import { endingWords } from "../play/speech/ending.ts";
import { eventWords } from "../play/speech/events.ts";
import type { Frame } from "./subject.ts";

export function frameWords({ subject, step, screen }: Frame): string {
  const { w, view } = screen;
  const { replay, review } = subject.analysis;
  const { number, outcome } = step;
  const guess = review.guesses?.found.get(number);
  const last = lastStep(replay);
  const seat = replay.moves[number - 1]?.move.seat;
  const mover = seat === undefined ? undefined : screen.match?.rows[seat];
  const result = outcome &&
    (isHelpVerb(outcome.kind)
      ? [w.replay.helped[outcome.kind === "why" ? "hint" : outcome.kind]]
      : eventWords(w, view, outcome, {}));
  return sentences(w, [
    w.replay.step(number, last),
    mover !== undefined && w.match.movedBy(seatName(w, mover)),
    ...result ?? [],
    outcome?.kind === "marked" && w.say.minesLeft(view.minesLeft),
    // For the move that lost, the ending's words already give the verdict.
    view.result?.verdict === undefined && guess !== undefined &&
    guessWords(w, view, guess),
    endingWords(w, view),
    number === last && !view.result && w.recordings.stops,
    view.showsOdds && oddsShown(screen),
  ]);
}

function oddsShown({ w, view, advice }: GameScreen): string {
  if (advice.odds) return oddsWords(w, view, advice.odds);
  return view.status === "paused" ? w.replay.noOdds : w.say.refused["too-hard"];
}

// What stands above a puzzle's board.
import type { Child } from "hono/jsx";
import { puzzleOf } from "../../../engine/rules/source.ts";
import type { Html } from "../../parts/html.ts";
import { Clock } from "../../play/clock.tsx";
import { Readout } from "../../play/variant-panel.tsx";
import type { PartProps } from "../../play/screen.ts";

function figure(label: string, value: Child): Html {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function PuzzlePanel({ screen }: PartProps): Html {
  const { w, view, playable } = screen;
  const { rating, rush } = puzzleOf(view.options)!;
  const say = w.puzzles;
  return (
    <section id="puzzle" class="information" aria-label={w.game.information}>
      {rush
        ? (
          <dl>
            {figure(w.game.timeLeft, <Clock screen={screen} />)}
            {figure(say.rush.solved, <Readout screen={screen} id="score" />)}
            {figure(
              say.rush.missesLeft,
              <Readout screen={screen} id="lives" />,
            )}
          </dl>
        )
        : (
          <>
            <dl>
              {playable &&
                figure(w.game.rating, <Readout screen={screen} id="rating" />)}
              {figure(
                say.difficulty,
                <b id="puzzle-rating" data-value={rating}>{rating}</b>,
              )}
            </dl>
            {/* Time does not count, but the clock's poll keeps a second tab up to date. */}
            <p hidden>
              <Clock screen={screen} />
            </p>
          </>
        )}
    </section>
  );
}

import { resultSoFar } from "../../engine/replays/recorded.ts";
import { MatchResults } from "../matches/game-parts.tsx";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { GameFigures } from "../play/game-figures.tsx";
import { variantView } from "../variants/variant-views.ts";
import { hasLessons } from "../learn/lesson-form.tsx";
import { Coach } from "./coach.tsx";
import { ProgressChart } from "./progress-chart.tsx";
import { Review } from "./review.tsx";
import type { Frame } from "./subject.ts";

/** The whole game: its result, its figures and its review. */
export function Summary(frame: Frame): Html {
  const {
    subject: { analysis, path, recording, screenAt },
    screen: { w },
  } = frame;
  const { ended } = analysis.replay;
  const result = resultSoFar(ended.status);
  const { width, height, mines } = ended.options;
  return (
    <section id="ending" data-result={result} aria-labelledby="outcome">
      <h2 id="outcome">
        {variantView(ended.options).outcome?.(w, ended) ??
          w.replay.results[result]}{" "}
        <small>{w.units.shape(width, height, mines)}</small>
      </h2>
      <MatchResults screen={frame.screen} />
      <GameFigures screen={screenAt(ended)} figures={analysis.figures} />
      {analysis.timeSplit && (
        <Coach
          w={w}
          split={analysis.timeSplit}
          heading={w.coach.title}
          path={path}
          linksToPractice={hasLessons(ended.options)}
        />
      )}
      <ProgressChart {...frame} />
      <Review {...frame} />
      {analysis.boardText && (
        <form role="none" class="retry" method="post" action="/games">
          <Hidden values={{ board: analysis.boardText }} />
          <button type="submit">
            {w.boards.play} <small>{w.ending.retryNote}</small>
          </button>
        </form>
      )}
      {recording?.isOwn && (
        <form role="none" method="post" action={`${path}/remove`}>
          <Hidden values={{ ask: true }} />
          <button type="submit" class="quiet danger">
            {w.recordings.remove}
          </button>
        </form>
      )}
    </section>
  );
}

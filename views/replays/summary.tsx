import { writeText } from "../../engine/formats/text.ts";
import { resultSoFar } from "../../engine/replays/recorded.ts";
import { firstOpened, type Replay } from "../../engine/replays/replay.ts";
import { roundOf } from "../../engine/rules/state.ts";
import { see } from "../../engine/rules/view.ts";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { GameFigures } from "../play/game-figures.tsx";
import type { Words } from "../words/en.ts";
import { Progress } from "./progress.tsx";
import { Review } from "./review.tsx";
import type { Frame } from "./watched.ts";

/** The whole game: its result, its figures and its review. */
export function Summary(frame: Frame): Html {
  const { watched: { study, path, recording, screenAt }, screen: { w } } =
    frame;
  const { ended, moves } = study.replay;
  const round = roundOf(ended);
  const result = resultSoFar(ended);
  const { width, height, mines } = ended.options;
  return (
    <section id="ending" data-result={result} aria-labelledby="outcome">
      <h2 id="outcome">
        {round ? w.expedition.reached(round.number) : w.replay.results[result]}
        {" "}
        <small>{w.units.shape(width, height, mines)}</small>
      </h2>
      <GameFigures
        screen={screenAt(see(ended, ended.movedAt))}
        figures={study.figures}
      />
      <Progress {...frame} />
      <Review {...frame} />
      {recording && <PlayBoard w={w} ended={ended} moves={moves} />}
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

/** A recording's board is brought like any other, to start where its game did. */
function PlayBoard(
  { w, ended, moves }: Pick<Replay, "ended" | "moves"> & { w: Words },
): Html {
  const { layout, mined } = ended.field!;
  const first = firstOpened(ended, moves);
  const start = first === undefined || mined[first] ? undefined : first;
  return (
    <form role="none" class="retry" method="post" action="/games">
      <Hidden values={{ board: writeText(layout, start) }} />
      <button type="submit">
        {w.boards.play} <small>{w.ending.retryNote}</small>
      </button>
    </form>
  );
}

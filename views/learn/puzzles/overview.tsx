// The Learn page's cards about puzzles: the rating, what is due, each idea, and the rush.
import type { LocalTime } from "../../../engine/daily/dates.ts";
import {
  dueIdeas,
  type PuzzleProgress,
  ratingOf,
  reviewsOf,
  runningRush,
} from "../../../engine/learn/puzzles/progress.ts";
import { FIRST_RATING } from "../../../engine/learn/puzzles/rating.ts";
import { IDEAS } from "../../../engine/solver/proof.ts";
import type { Html } from "../../parts/html.ts";
import type { Words } from "../../words/en.ts";
import { PuzzleForm } from "./form.tsx";

type Props = { w: Words; progress: PuzzleProgress; time: LocalTime };

export function PuzzleCards(props: Props): Html {
  return (
    <div class="puzzle-cards">
      <Rated {...props} />
      <Rush {...props} />
    </div>
  );
}

function Rated({ w, progress, time }: Props): Html {
  const say = w.puzzles;
  const rating = ratingOf(progress);
  const due = dueIdeas(progress, time);
  const hasBegun = Object.keys(progress.skills).length > 0;
  return (
    <section id="puzzles" class="card">
      <h2>{say.title}</h2>
      <p>{say.about}</p>
      <div class="standing">
        <dl>
          <div>
            <dt>{w.game.rating}</dt>
            <dd id="rating" data-value={rating}>{rating}</dd>
          </div>
        </dl>
        {progress.rated > 0 && <Curve w={w} progress={progress} />}
      </div>
      {hasBegun && (
        <p id="due" data-value={due.length}>
          {due.length === 0 ? say.nothingDue : <mark>{say.due}</mark>}{" "}
          {w.format.list(due.map((idea) => w.learn.lessons[idea].title))}
        </p>
      )}
      <PuzzleForm puzzle="next">
        <button type="submit" class={hasBegun ? "primary" : undefined}>
          {due.length > 0 ? say.entry : say.start}
        </button>
      </PuzzleForm>
    </section>
  );
}

function Curve({ w, progress: { ratings, rated } }: Omit<Props, "time">): Html {
  const values = rated > ratings.length ? ratings : [FIRST_RATING, ...ratings];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, i) => `${i},${high - value}`).join(" ");
  const steps = values.length - 1;
  return (
    <figure id="curve">
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${steps} ${Math.max(1, high - low)}`}
        preserveAspectRatio="none"
      >
        <polyline points={points} />
      </svg>
      <figcaption class="note">
        {w.puzzles.curve(steps, values[0], values[steps])}
      </figcaption>
    </figure>
  );
}

function Rush({ w, progress, time }: Props): Html {
  const say = w.puzzles.rush;
  const { rush, bestRush } = progress;
  const isRunning = runningRush(progress, time.now) !== undefined;
  return (
    <section id="rush" class="card">
      <h2>{say.title}</h2>
      <p>{say.about}</p>
      {rush && (
        <dl class="standing">
          <div>
            <dt>{say.best}</dt>
            <dd id="rush-best" data-value={bestRush}>{bestRush}</dd>
          </div>
          <div>
            <dt>{isRunning ? say.running : say.last}</dt>
            <dd id="rush-last" data-value={rush.solved}>{rush.solved}</dd>
          </div>
        </dl>
      )}
      <PuzzleForm puzzle="rush">
        <button type="submit">{isRunning ? say.resume : say.start}</button>
      </PuzzleForm>
    </section>
  );
}

export function Strengths({ w, progress, time }: Props): Html {
  const say = w.puzzles;
  const reviews = reviewsOf(progress, time);
  return (
    <form id="strengths" class="card" method="post" action="/games">
      <h2>{say.ideas}</h2>
      <p>{say.ideasAbout}</p>
      <div class="levels">
        {IDEAS.map((idea) => {
          const results = progress.skills[idea]?.results ?? [];
          const solved = results.filter(Boolean).length;
          const inDays = reviews.find((each) => each.idea === idea)?.inDays;
          return (
            <button
              type="submit"
              name="puzzle"
              value={idea}
              data-solved={solved}
              data-tries={results.length}
              data-due={inDays}
            >
              <strong>{w.learn.lessons[idea].title}</strong>{" "}
              <span class="tries" aria-hidden="true">
                {results.map((is) => <i data-right={String(is)}></i>)}
              </span>
              <span>
                {results.length > 0
                  ? say.strength(solved, results.length)
                  : say.untried}
                {inDays !== undefined && " · "}
                {inDays === 0
                  ? <mark>{say.due}</mark>
                  : inDays && say.comesBack(inDays)}
              </span>
            </button>
          );
        })}
      </div>
    </form>
  );
}
